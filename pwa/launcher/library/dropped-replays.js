// The replays in a dropped folder.

import { REPLAY_DROP_DEPTH } from '../game/boundary.js';

/** @import { FolderNode, TreeNode } from '../folder/tree.js' */

/** With more than this beside its replays, a folder is not there for them. */
const MOST_OTHER_THINGS = 500;

/** @param {TreeNode} node */
const mayBeGames = ({ name }) => /\.(dat|cfg|bak)$/i.test(name);

/**
 * The nearest first, so that a game is noticed soon.
 * @param {FolderNode} root
 */
async function* nodesIn(root) {
  let level = [root];
  for (let depth = 0; depth <= REPLAY_DROP_DEPTH; depth++) {
    const deeper = [];
    for (const folder of level) {
      for await (const node of folder.children()) {
        if (node.name.startsWith('.')) continue;
        if (node.kind === 'folder') deeper.push(node);
        yield node;
      }
    }
    level = deeper;
  }
}

/**
 * @param {FolderNode} root
 * @param {{ alone?: boolean }} [options] gives none for a folder that may hold a game or other saves
 * @returns {Promise<File[]>}
 */
export async function replaysIn(root, { alone = false } = {}) {
  const found = [];
  let others = 0;
  for await (const node of nodesIn(root)) {
    if (node.kind === 'file' && /\.rpy$/i.test(node.name)) found.push(node);
    else if (alone && (mayBeGames(node) || ++others > MOST_OTHER_THINGS)) return [];
  }
  return Promise.all(found.map((file) => file.open()));
}
