// Carries out the engine's storage requests (src/platform/web/web_storage.c).

import { isException, reasonOf } from '../problem.js';
import { translate } from '../text.js';
import * as c from './boundary.js';
import { copyIn, viewOf } from './heap.js';

/**
 * @import { Saves } from '../storage/saves.js'
 * @import { Source } from '../storage/sources.js'
 * @typedef {{ saves: Saves, source?: Source }} Files
 */

const NOTHING = new Uint8Array();

/** @param {string} text */
const encode = (text) => new TextEncoder().encode(text);

/** @param {[name: string, stamp: string][]} entries */
const encodeList = (entries) => encode(entries.map((entry) => `${entry.join('\0')}\0`).join(''));

/**
 * @param {Files} files
 * @param {c.StorageOperation} operation
 * @param {string} path
 * @param {Uint8Array} contents
 * @returns {Promise<Uint8Array | undefined>} nothing for a file that does not exist
 */
async function perform({ saves, source }, operation, path, contents) {
  switch (operation) {
    case c.STORAGE_READ:
      return saves.read(path);
    case c.STORAGE_WRITE:
      return saves.write(path, contents).then(() => NOTHING);
    case c.STORAGE_MOVE:
      return saves.move(path, new TextDecoder().decode(contents)).then(() => NOTHING);
    case c.STORAGE_REMOVE:
      return saves.remove(path).then(() => NOTHING);
    case c.STORAGE_LIST:
      return encodeList((await saves.list(path)).map((name) => [name, '']));
    case c.STORAGE_READ_SOURCE:
      return source?.read(path);
    case c.STORAGE_LIST_SOURCE:
      return encodeList((await source?.list(path)) ?? []);
  }
}

/** As a sentence. @param {unknown} error */
function causeOf(error) {
  if (isException(error, 'QuotaExceededError')) return translate('savesNoRoom');
  return reasonOf(error).replace(/[^.。]$/, '$&.');
}

/**
 * Always answers, for a thread is waiting.
 * @param {import('./wasm.js').WasmModule} wasm
 * @param {Files} files
 * @param {Parameters<import('./wasm.js').PageCalls['storage']>} request
 */
export async function serveStorage(wasm, files, [reply, operation, path, contents, size]) {
  /** @type {(result: c.ReadResult, data: Uint8Array) => void} */
  const finish = (result, data) =>
    wasm._web_finish_storage(reply, result, copyIn(wasm, data), data.length);
  try {
    const copy = viewOf(wasm, contents, size).slice();
    const data = await perform(files, operation, wasm.UTF8ToString(path), copy);
    finish(data ? c.READ_DONE : c.READ_MISSING, data ?? NOTHING);
  } catch (error) {
    finish(c.READ_FAILED, encode(causeOf(error)));
  }
}
