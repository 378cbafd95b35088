// The launcher's language, as the player chose it.

import { button } from '../dom.js';
import { isJapanese, setJapanese } from '../text.js';

/** @import { Database } from './database.js' */

const DATABASE_KEY = 'language';

/** @param {boolean} japanese */
function show(japanese) {
  setJapanese(japanese);
  button('language').lang = japanese ? 'en' : 'ja';
}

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
  show(tag === 'ja');
  return database.setSetting(DATABASE_KEY, document.documentElement.lang);
}

/** @param {Database} database */
export async function restoreLanguage(database) {
  const chosen = await chosenLanguage(database);
  show(chosen ? chosen === 'ja' : isJapanese());
  button('language').onclick = () => chooseLanguage(database, isJapanese() ? 'en' : 'ja');
}
