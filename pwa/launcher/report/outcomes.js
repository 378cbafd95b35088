// What the last few checks found, so that a folder is not checked again until it changes.

/**
 * @import { Database } from '../storage/database.js'
 * @import { Outcome } from './check.js'
 * @typedef {{ version: number, checks: [key: string, outcome: Outcome][] }} Stored
 */

const SETTING = 'folder-checks';
const VERSION = 1;
const MOST = 8;

/** @param {Database} database */
async function storedChecks(database) {
  const stored = /** @type {Stored | undefined} */ (await database.setting(SETTING));
  return stored?.version === VERSION ? stored.checks : [];
}

/**
 * @param {Database} database
 * @param {string} key
 */
export const recallOutcome = async (database, key) =>
  new Map(await storedChecks(database)).get(key);

/**
 * @param {Database} database
 * @param {string} key
 * @param {Outcome} outcome
 */
export async function rememberOutcome(database, key, outcome) {
  try {
    const others = (await storedChecks(database)).filter(([other]) => other !== key);
    const checks = [[key, outcome], ...others].slice(0, MOST);
    await database.setSetting(SETTING, { version: VERSION, checks });
  } catch {
    // With storage full, the folder is only checked again next time.
  }
}
