// The launcher's languages, which src/scenes/strings/languages.def lists.

import { LANGUAGE_ROWS } from './game/boundary.js';
import { STRINGS } from './strings.js';

/**
 * @typedef {Partial<Record<keyof typeof STRINGS, string>>} Translation
 * @typedef {{ tag: string, name: string, strings: Translation }} Language `name` is its own
 */

/** @type {(index: number) => Translation} */
const column = (index) =>
  Object.fromEntries(Object.entries(STRINGS).map(([key, pair]) => [key, pair[index]]));

/** @type {Language[]} */
export const LANGUAGES = LANGUAGE_ROWS.map(({ tag, name, launcher }, index) => ({
  tag,
  name,
  strings: launcher ?? column(index),
}));

/** @param {string} tag */
const beginning = (tag) => tag.split('-')[0].toLowerCase();

/**
 * The language with this tag, or else the first that begins alike, as "ja" does for "ja-JP".
 * @param {string} tag
 */
export const languageFor = (tag) =>
  LANGUAGES.find((each) => each.tag === tag) ??
  LANGUAGES.find((each) => beginning(each.tag) === beginning(tag)) ??
  LANGUAGES[0];
