// The launcher's language, as the player chose it.

import { element } from '../dom.js';
import { LANGUAGES } from '../languages.js';
import { followLanguage, setLanguage } from '../text.js';

/** @import { Database } from './database.js' */

const DATABASE_KEY = 'language';

/**
 * Nothing while the browser's language applies.
 * @param {Database} database
 */
export const chosenLanguage = async (database) =>
  /** @type {string | undefined} */ (await database.setting(DATABASE_KEY));

/**
 * @param {Database} database
 * @param {string} tag
 */
export function chooseLanguage(database, tag) {
  setLanguage(tag);
  return database.setSetting(DATABASE_KEY, document.documentElement.lang);
}

/** @param {Database} database */
export async function restoreLanguage(database) {
  const chosen = await chosenLanguage(database);
  if (chosen) setLanguage(chosen);
  for (const { tag, name } of LANGUAGES) {
    const choice = document.createElement('button');
    Object.assign(choice, { className: 'link', lang: tag, textContent: name });
    choice.onclick = () => chooseLanguage(database, tag);
    followLanguage((shown) => choice.setAttribute('aria-current', String(shown === tag)));
    element('languages').append(choice);
  }
}
