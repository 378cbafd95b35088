// Buttons that start a game somewhere other than at its title. Each is there twice: as ID for the
// player's own game, and as ID-free for the free one.

import { button } from './dom.js';
import { FREE_PROFILE } from './storage/saves.js';

/**
 * @import { FolderPanel } from './folder/panel.js'
 * @import { Opening } from './game/boundary.js'
 * @typedef {(game: import('./folder/search.js').FoundGame | undefined, opening: Opening) => void} Start
 */

/**
 * @param {Record<string, Opening>} openings by id
 * @param {FolderPanel} panel
 * @param {Start} start
 */
export function connectOpenings(openings, panel, start) {
  for (const [id, opening] of Object.entries(openings)) {
    button(`${id}-free`).onclick = () => start(undefined, opening);
    button(`${id}-free`).disabled = false;
    button(id).onclick = async () => {
      if (panel.phase === 'folderLocked') await panel.reconnect();
      if (panel.game) start(panel.game, opening);
    };
  }
}

/**
 * @param {string} id
 * @param {FolderPanel} panel
 * @param {string[]} [profiles] those in which it has something to open, if not in all
 */
export function showOpening(id, { game, phase }, profiles) {
  // Which game a locked folder holds is not known yet.
  const isOwn = (/** @type {string} */ profile) =>
    game ? profile === game.profile : profile !== FREE_PROFILE;
  const hasFolder = phase !== 'folderNone' && phase !== 'folderChecking';
  button(id).hidden = !hasFolder || profiles?.some(isOwn) === false;
  button(`${id}-free`).hidden = profiles?.includes(FREE_PROFILE) === false;
}
