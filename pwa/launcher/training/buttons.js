// Training and Last drill, for the player's own game and for the free one.

import { button } from '../dom.js';
import { OPENING_LAST_DRILL, OPENING_TRAINING } from '../game/boundary.js';
import { FREE_PROFILE, isDrill } from '../storage/saves.js';

/**
 * @param {import('../storage/database.js').Database} database
 * @param {import('../folder/panel.js').FolderPanel} panel
 * @param {(game: import('../folder/search.js').FoundGame | undefined, opening: import('../game/boundary.js').Opening) => void} start
 * @returns {() => Promise<void>} shows those that have something to open
 */
export function connectTrainingButtons(database, panel, start) {
  const openings = /** @type {const} */ ([
    ['train', OPENING_TRAINING],
    ['train-again', OPENING_LAST_DRILL],
  ]);
  for (const [id, opening] of openings) {
    button(`${id}-free`).onclick = () => start(undefined, opening);
    button(`${id}-free`).disabled = false;
    button(id).onclick = async () => {
      if (panel.phase === 'folderLocked') await panel.reconnect();
      if (panel.game) start(panel.game, opening);
    };
  }
  return async () => {
    const keys = await database.keys().catch(() => []);
    const trained = keys.filter(([, path]) => isDrill(path)).map(([profile]) => profile);
    const { game, phase } = panel;
    // Which game a locked folder holds is not known yet.
    const isOwn = (/** @type {string} */ profile) =>
      game ? profile === game.profile : profile !== FREE_PROFILE;
    button('train').hidden = phase === 'folderNone' || phase === 'folderChecking';
    button('train-again').hidden = button('train').hidden || !trained.some(isOwn);
    button('train-again-free').hidden = !trained.includes(FREE_PROFILE);
  };
}
