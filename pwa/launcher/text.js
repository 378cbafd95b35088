// The launcher's language, and text that follows it.

import { STRINGS } from './strings.js';

/**
 * @typedef {keyof typeof STRINGS} TextKey
 * @typedef {Record<string, string | number>} TextValues
 */

let japanese = navigator.language.startsWith('ja');

export const isJapanese = () => japanese;

/**
 * @param {TextKey} key
 * @param {TextValues} [values]
 */
export function translate(key, values = {}) {
  return STRINGS[key][japanese ? 1 : 0].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {HTMLElement} element */
function fill(element) {
  const { text, label, values } = element.dataset;
  const parsed = JSON.parse(values ?? '{}');
  if (text) element.textContent = translate(/** @type {TextKey} */ (text), parsed);
  if (label) element.setAttribute('aria-label', translate(/** @type {TextKey} */ (label)));
}

/**
 * @param {HTMLElement} element
 * @param {TextKey} key
 * @param {TextValues} [values]
 */
export function setText(element, key, values = {}) {
  Object.assign(element.dataset, { text: key, values: JSON.stringify(values) });
  fill(element);
}

/**
 * Names an element for screen readers.
 * @param {HTMLElement} element
 * @param {TextKey} key
 */
export function setLabel(element, key) {
  element.dataset.label = key;
  fill(element);
}

/** @param {boolean} useJapanese */
export function setJapanese(useJapanese) {
  japanese = useJapanese;
  document.documentElement.lang = japanese ? 'ja' : 'en';
  for (const element of document.querySelectorAll('[data-text], [data-label]')) {
    fill(/** @type {HTMLElement} */ (element));
  }
}
