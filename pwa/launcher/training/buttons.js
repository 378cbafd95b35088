// Training and Last drill, for the player's own game and for the free one.

import { OPENING_LAST_DRILL, OPENING_TRAINING } from '../game/boundary.js';
import { connectOpenings, showOpening } from '../openings.js';
import { isDrill } from '../storage/saves.js';

/**
 * @param {import('../storage/database.js').Database} database
 * @param {import('../folder/panel.js').FolderPanel} panel
 * @param {import('../openings.js').Start} start
 * @returns {() => Promise<void>} shows those that have something to open
 */
export function connectTrainingButtons(database, panel, start) {
  connectOpenings({ train: OPENING_TRAINING, 'train-again': OPENING_LAST_DRILL }, panel, start);
  return async () => {
    const keys = await database.keys().catch(() => []);
    const trained = keys.filter(([, path]) => isDrill(path)).map(([profile]) => profile);
    showOpening('train', panel);
    showOpening('train-again', panel, trained);
  };
}
