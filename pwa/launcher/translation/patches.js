// Finds thcrap's language patches in the player's folder, and hands one to the engine. Its files
// are read at each start, and never stored.

import { download } from '../game/download.js';
import { clearNotice, showNotice } from '../notices.js';
import { reasonOf } from '../problem.js';
import { settings } from '../storage/settings.js';

/**
 * @import { FileNode, FolderNode } from '../folder/tree.js'
 * @import { Engine } from '../game/engine.js'
 */

export const PATCH_SETTING = 'translation';
const FONT = 'th08-translation-font.ttf';
// As in src/formats/translation/translation.h.
const FILE_LIMIT = 16 * 2 ** 20;
const ENTRY_LIMIT = 5000;
const DEPTH_LIMIT = 6;

/**
 * @param {FolderNode | undefined} folder
 * @param {string[]} steps in lower case
 * @returns {Promise<FolderNode | undefined>}
 */
async function folderBelow(folder, [step, ...rest]) {
  if (step === undefined) return folder;
  for await (const node of folder?.children() ?? []) {
    if (node.kind === 'folder' && node.name.toLowerCase() === step) return folderBelow(node, rest);
  }
  return undefined;
}

/**
 * @param {FolderNode} gameFolder
 * @returns {Promise<Map<string, FolderNode>>} by name, in lower case
 */
export async function findPatches(gameFolder) {
  const patches = new Map();
  for (const start of [['thcrap'], []]) {
    const repository = await folderBelow(gameFolder, [...start, 'repos', 'thpatch']);
    for await (const node of repository?.children() ?? []) {
      const name = node.name.toLowerCase();
      if (node.kind !== 'folder' || !name.startsWith('lang_')) continue;
      if (await folderBelow(node, ['th08'])) patches.set(name, node);
    }
  }
  return patches;
}

/**
 * @param {Engine} engine
 * @param {FolderNode} patch
 */
async function listFiles(engine, patch) {
  /** @type {{ path: string, node: FileNode }[]} */
  const files = [];
  const folders = [{ folder: patch, prefix: '', depth: 0 }];
  let entries = 0;
  for (const { folder, prefix, depth } of folders) {
    for await (const node of folder.children()) {
      if (++entries > ENTRY_LIMIT) return { files, whole: false };
      const path = prefix + node.name;
      if (node.kind === 'file') {
        if (engine.translationUses(path)) files.push({ path, node });
      } else if (depth < DEPTH_LIMIT && engine.translationUses(`${path}/any.png`)) {
        folders.push({ folder: node, prefix: `${path}/`, depth: depth + 1 });
      }
    }
  }
  return { files, whole: true };
}

/**
 * @param {Engine} engine
 * @param {string} path
 * @param {FileNode} node
 * @returns {Promise<string>} why it is left out, or ""
 */
async function addFile(engine, path, node) {
  try {
    // One byte too many is enough for the engine to refuse it.
    const start = (await node.open()).slice(0, FILE_LIMIT + 1);
    return engine.addTranslationFile(path, new Uint8Array(await start.arrayBuffer()));
  } catch (error) {
    return `${path}: ${reasonOf(error)}`;
  }
}

/**
 * Call it before each start. Whatever is wrong with the patch, the game can be played.
 * @param {Engine} engine
 * @param {FolderNode | undefined} gameFolder nothing for the free game
 */
export async function loadChosenPatch(engine, gameFolder) {
  clearNotice('translation');
  engine.beginTranslation(undefined);
  const name = settings.get(PATCH_SETTING).toLowerCase();
  if (!name || !gameFolder) return;
  /** @type {(key: import('../text.js').TextKey, values?: import('../text.js').TextValues) => void} */
  const tell = (key, values) => showNotice('translation', key, { values: { name, ...values } });
  const patch = (await findPatches(gameFolder)).get(name);
  if (!patch) return tell('patchMissing');

  const { files, whole } = await listFiles(engine, patch);
  engine.beginTranslation(new Uint8Array(await (await download(FONT)).arrayBuffer()));
  const reasons = [];
  for (const { path, node } of files) reasons.push(await addFile(engine, path, node));
  const failures = reasons.filter(Boolean).sort();
  if (!whole) tell('patchTooLarge', { limit: ENTRY_LIMIT });
  else if (failures.length) tell('patchFaulty', { count: failures.length, reason: failures[0] });
}
