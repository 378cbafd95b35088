// The engine's checks of a player's files (src/platform/web/check.c and inspect.c).

import * as c from './boundary.js';
import { copyIn } from './heap.js';

const SAVE_KINDS = /** @type {const} */ ({
  [c.NOT_A_SAVE]: undefined,
  [c.SCORE_SAVE]: 'score',
  [c.CONFIG_SAVE]: 'config',
  [c.REPLAY_SAVE]: 'replay',
  [c.SETTINGS_SAVE]: 'settings',
});

/**
 * @param {import('./wasm.js').WasmModule} wasm
 * @param {(send: () => void) => Promise<string>} command resolves to the error, or ""
 */
export function checkerOf(wasm, command) {
  /**
   * @param {() => void} send
   * @returns {Promise<string>} the lines that the step adds to the report
   */
  const step = async (send) => {
    const error = await command(send);
    if (error) throw new Error(error);
    return wasm.UTF8ToString(wasm._web_check_text());
  };
  return {
    retailHash: () => wasm.UTF8ToString(wasm._web_retail_hash()),

    /**
     * The first step of every check.
     * @param {Uint8Array} archive
     * @param {boolean} isRetail
     * @param {{ start: Uint8Array, size: number }} music
     */
    checkMembers: (archive, isRetail, { start, size }) =>
      step(() =>
        wasm._web_check_members(
          copyIn(wasm, archive),
          archive.length,
          isRetail,
          copyIn(wasm, start),
          start.length,
          size,
        ),
      ),

    checkDemos: () => step(() => wasm._web_check_demos()),

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    checkReplay: (name, bytes) =>
      step(() =>
        wasm._web_check_replay(
          copyIn(wasm, new TextEncoder().encode(`${name}\0`)),
          copyIn(wasm, bytes),
          bytes.length,
        ),
      ),

    /** Of the running step, from 0 to 1. */
    progress: () => wasm._web_check_progress(),

    /** Returns the number of problems. */
    end: () => wasm._web_check_end(),

    /** @param {Uint8Array} bytes */
    saveKind: (bytes) => SAVE_KINDS[wasm._web_inspect_save(copyIn(wasm, bytes), bytes.length)],
  };
}

/** @typedef {ReturnType<typeof checkerOf>} Checker */
