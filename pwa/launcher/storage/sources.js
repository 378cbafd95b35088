// Files that are offered to a merge, as the engine's FileSource sees them. It decides which to read.

import { SAVE_SIZE_LIMIT } from '../game/boundary.js';
import { translate } from '../text.js';
import { namesIn } from './saves.js';

/**
 * @import { FolderNode, TreeNode } from '../folder/tree.js'
 * @typedef {object} Source
 * @property {(path: string) => Promise<Uint8Array | undefined>} read
 * @property {(folder: string) => Promise<[name: string, stamp: string][]>} list a stamp changes
 *   with its file, or is ""
 */

/** @param {File} file */
async function bytesOf(file) {
  if (file.size <= SAVE_SIZE_LIMIT) return new Uint8Array(await file.arrayBuffer());
  throw new Error(translate('savesTooLarge', { limit: SAVE_SIZE_LIMIT / 2 ** 20 }));
}

/** @param {TreeNode} node */
async function stampOf(node) {
  const file = node.kind === 'file' && (await node.open().catch(() => undefined));
  return file ? `${file.size} ${file.lastModified}` : '';
}

/**
 * @param {FolderNode} root
 * @returns {Source}
 */
export function folderSource(root) {
  /** All that has been listed, by path. @type {Map<string, TreeNode>} */
  const nodes = new Map([['', root]]);
  return {
    async read(path) {
      const node = nodes.get(path);
      return node?.kind === 'file' ? bytesOf(await node.open()) : undefined;
    },
    async list(path) {
      const folder = nodes.get(path);
      const children = [];
      for await (const node of folder?.kind === 'folder' ? folder.children() : [])
        children.push(node);
      for (const node of children) nodes.set(path ? `${path}/${node.name}` : node.name, node);
      return Promise.all(children.map(async (node) => [node.name, await stampOf(node)]));
    },
  };
}

/**
 * Files that were picked together. Two may share a name, so each lies in a folder of its own.
 * @param {File[]} files
 * @returns {Source}
 */
export const pickedSource = (files) => ({
  read: (path) => bytesOf(files[parseInt(path)]),
  list: async () => files.map(({ name }, index) => [`${index}/${name}`, '']),
});

/**
 * @param {string[]} paths
 * @param {Source['read']} read
 * @returns {Source}
 */
export const listedSource = (paths, read) => ({
  read,
  list: async (folder) => namesIn(paths, folder).map((name) => [name, '']),
});
