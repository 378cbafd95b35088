// Hands the chosen language patch, and those that it depends on, to the engine. Their files
// are read at each start, and never stored.

import { download } from '../game/download.js';
import { clearNotice, showNotice } from '../notices.js';
import { isTrap, reasonOf } from '../problem.js';
import { settings } from '../storage/settings.js';
import { PATCH_LIMIT, findPatches, stackOf } from './repos.js';

/**
 * @import { FileNode, FolderNode } from '../folder/tree.js'
 * @import { Engine } from '../game/engine.js'
 * @import { Patch } from './repos.js'
 */

export const PATCH_SETTING = 'translation';
const FONT = 'th08-translation-font.ttf';
// As in src/formats/translation/translation.h.
const FILE_LIMIT = 16 * 2 ** 20;
const ENTRY_LIMIT = 5000;
const DEPTH_LIMIT = 6;

/**
 * @param {Engine} engine
 * @param {FolderNode} patch
 * @param {{ entries: number }} seen counts on from patch to patch
 */
async function listFiles(engine, patch, seen) {
  /** @type {{ path: string, node: FileNode }[]} */
  const files = [];
  const folders = [{ folder: patch, prefix: '', depth: 0 }];
  for (const { folder, prefix, depth } of folders) {
    for await (const node of folder.children()) {
      if (++seen.entries > ENTRY_LIMIT) return files;
      const path = prefix + node.name;
      if (node.kind === 'file') {
        if (engine.translationUses(path)) files.push({ path, node });
      } else if (depth < DEPTH_LIMIT && engine.translationUses(`${path}/any.png`)) {
        folders.push({ folder: node, prefix: `${path}/`, depth: depth + 1 });
      }
    }
  }
  return files;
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
    if (isTrap(error)) throw error;
    return `${path}: ${reasonOf(error)}`;
  }
}

/**
 * @param {Engine} engine
 * @param {Patch} patch
 * @param {string[]} reasons takes the one why its patch.js is left out
 */
async function readDependencies(engine, { repository, name, folder }, reasons) {
  const path = `${repository}/${name}/patch.js`;
  for await (const node of folder.children()) {
    if (node.kind === 'file' && node.name.toLowerCase() === 'patch.js') {
      reasons.push(await addFile(engine, path, node));
    }
  }
  const names = Array.from({ length: PATCH_LIMIT }, (_, i) => engine.patchDependency(path, i));
  return names.filter(Boolean);
}

/**
 * Call it before each start. Whatever is wrong with the patch, the game can be played.
 * @param {Engine} engine
 * @param {FolderNode | undefined} gameFolder nothing for the free game
 */
export async function loadChosenPatch(engine, gameFolder) {
  clearNotice('translation');
  engine.beginTranslation(undefined);
  const name = settings.get(PATCH_SETTING);
  if (!name || !gameFolder) return;
  /** @type {(key: import('../text.js').TextKey, values?: import('../text.js').TextValues) => void} */
  const tell = (key, values) => showNotice('translation', key, { values: { name, ...values } });
  const chosen = (await findPatches(gameFolder)).get(name);
  if (!chosen) return tell('patchMissing');

  engine.beginTranslation(new Uint8Array(await (await download(FONT)).arrayBuffer()));
  /** @type {string[]} */
  const reasons = [];
  const seen = { entries: 0 };
  const stack = await stackOf(chosen, (patch) => readDependencies(engine, patch, reasons), tell);
  for (const patch of stack) {
    engine.beginPatch();
    const prefix = patch === chosen ? '' : `${patch.repository}/${patch.name}: `;
    for (const { path, node } of await listFiles(engine, patch.folder, seen)) {
      const reason = await addFile(engine, path, node);
      if (reason) reasons.push(prefix + reason);
    }
  }
  const failures = reasons.filter(Boolean).sort();
  if (seen.entries > ENTRY_LIMIT) tell('patchTooLarge', { limit: ENTRY_LIMIT });
  else if (failures.length) tell('patchFaulty', { count: failures.length, reason: failures[0] });
}
