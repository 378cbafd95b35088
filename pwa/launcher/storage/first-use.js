// Copies a game folder's own saves and replays into the browser, the first time it is played.

/** @import { FolderNode } from '../folder/tree.js' */

/** Far above any real save or replay. */
export const SAVE_LIMIT = 32 * 2 ** 20;

const SAVE_FOLDERS = ['replay', 'backup'];
const SAVE_PATH = /^(score\.dat|th08\.cfg|replay\/.+\.rpy|backup\/.+\.bak)$/;

/**
 * Windows ignores letter case, and the game asks for names in lower case.
 * @param {FolderNode} folder
 * @param {string} [prefix]
 * @returns {AsyncGenerator<[string, import('../folder/tree.js').FileNode]>}
 */
export async function* savesIn(folder, prefix = '') {
  for await (const node of folder.children()) {
    const path = prefix + node.name.toLowerCase();
    if (node.kind === 'folder' && SAVE_FOLDERS.includes(path)) yield* savesIn(node, `${path}/`);
    else if (node.kind === 'file' && SAVE_PATH.test(path)) yield [path, node];
  }
}

/**
 * Never replaces what the profile already has.
 * @param {import('./database.js').Database} database
 * @param {string} profile
 * @param {FolderNode} folder
 * @returns {Promise<number>} how many files were copied
 */
export async function copySavesOnFirstUse(database, profile, folder) {
  const doneKey = `copied:${profile}:${folder.name}`;
  if (await database.setting(doneKey)) return 0;

  const present = new Set(await database.paths(profile));
  /** @type {[string, Uint8Array][]} */
  const copies = [];
  for await (const [path, node] of savesIn(folder)) {
    const file = await node.open();
    if (present.has(path) || file.size > SAVE_LIMIT) continue;
    copies.push([path, new Uint8Array(await file.arrayBuffer())]);
  }
  await database.write(profile, copies);
  await database.setSetting(doneKey, true);
  return copies.length;
}
