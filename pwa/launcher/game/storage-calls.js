// Carries out the game thread's storage requests (src/platform/web/web_storage.c).

import { reasonOf } from '../problem.js';
import { STORAGE_READ, STORAGE_REMOVE, STORAGE_WRITE } from './boundary.js';
import { copyIn, viewOf } from './heap.js';

/** @param {string} text */
const encode = (text) => new TextEncoder().encode(text);

/**
 * @param {import('../storage/saves.js').Saves} saves
 * @param {import('./boundary.js').StorageOperation} operation
 * @param {string} path
 * @param {Uint8Array} contents
 * @returns {Promise<Uint8Array | undefined>} nothing for a file that does not exist
 */
async function perform(saves, operation, path, contents) {
  if (operation === STORAGE_READ) return saves.read(path);
  if (operation === STORAGE_WRITE) return saves.write(path, contents).then(() => new Uint8Array());
  if (operation === STORAGE_REMOVE) return saves.remove(path).then(() => new Uint8Array());
  return encode((await saves.list(path)).map((name) => `${name}\0`).join(''));
}

/**
 * Always answers, for the game's thread is waiting.
 * @param {import('./wasm.js').WasmModule} wasm
 * @param {import('../storage/saves.js').Saves} saves
 * @param {Parameters<import('./wasm.js').PageCalls['storage']>} request
 */
export async function serveStorage(wasm, saves, [operation, path, contents, size]) {
  /** @type {(ok: boolean, reply: Uint8Array) => void} */
  const finish = (ok, reply) => wasm._web_finish_storage(ok, copyIn(wasm, reply), reply.length);
  try {
    const copy = viewOf(wasm, contents, size).slice();
    const reply = await perform(saves, operation, wasm.UTF8ToString(path), copy);
    finish(reply !== undefined, reply ?? new Uint8Array());
  } catch (error) {
    finish(false, encode(reasonOf(error)));
  }
}
