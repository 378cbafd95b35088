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
