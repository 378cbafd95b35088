// Reads thbgm.dat from disk by range.

import { showNotice } from '../notices.js';

/**
 * @param {import('../folder/tree.js').FileNode} node
 * @returns {Promise<{ size: number, read: (offset: number, size: number) => Promise<Uint8Array> }>}
 */
export async function openMusic(node) {
  let file = await node.open();
  let told = false;

  /**
   * @param {number} offset
   * @param {number} size
   */
  const slice = async (offset, size) =>
    new Uint8Array(await file.slice(offset, offset + size).arrayBuffer());

  return {
    size: file.size,
    async read(offset, size) {
      try {
        return await slice(offset, size).catch(async () => {
          // A File dies when the file on disk is so much as touched; its handle gives a new one.
          file = await node.open();
          return slice(offset, size);
        });
      } catch {
        if (!told) showNotice('music', 'musicLost', { urgent: true, brief: true });
        told = true;
        return new Uint8Array();
      }
    },
  };
}
