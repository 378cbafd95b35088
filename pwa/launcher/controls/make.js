// Elements whose text follows the launcher's language.

import { setText } from '../text.js';

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {import('../text.js').TextKey} key
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 */
export function makeText(tag, key, properties = {}) {
  const made = make(tag, properties);
  setText(made, key);
  return made;
}
