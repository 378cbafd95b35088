// Library and Continue, for the player's own game and for the free one.

import { OPENING_LIBRARY, OPENING_RESUME } from '../game/boundary.js';
import { connectOpenings, showOpening } from '../openings.js';

/** @import { Database } from '../storage/database.js' */

/** As in src/saves/kept_runs.c. */
const OFFER = { path: '.continue', text: /^continue 1 ./ };

/** @param {Database} database */
async function profilesWithOffer(database) {
  const found = [];
  for (const [profile, path] of await database.keys()) {
    const file = path === OFFER.path && (await database.read(profile, path));
    if (file && OFFER.text.test(new TextDecoder().decode(file))) found.push(profile);
  }
  return found;
}

/**
 * @param {Database} database
 * @param {import('../folder/panel.js').FolderPanel} panel
 * @param {import('../openings.js').Start} start
 * @returns {() => Promise<void>} shows those that have something to open
 */
export function connectLibraryButtons(database, panel, start) {
  connectOpenings({ library: OPENING_LIBRARY, resume: OPENING_RESUME }, panel, start);
  return async () => {
    const offering = await profilesWithOffer(database).catch(() => []);
    showOpening('library', panel);
    showOpening('resume', panel, offering);
  };
}
