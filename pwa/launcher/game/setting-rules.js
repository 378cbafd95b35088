// The engine's reading and changing of settings.txt (src/platform/web/web_settings.c).

import { readSettingLine } from './boundary.js';
import { copyTextIn } from './heap.js';

/** @param {import('./wasm.js').WasmModule} wasm */
export const settingRulesOf = (wasm) => ({
  /**
   * A text that is refused has no lines.
   * @param {string} text
   */
  read(text) {
    wasm._web_open_settings(copyTextIn(wasm, text));
    const lines = [];
    for (let line; (line = wasm._web_next_setting());) {
      lines.push(readSettingLine(new DataView(wasm.wasmMemory.buffer), line));
    }
    return lines;
  },

  /**
   * @param {string} text
   * @param {string} key
   * @param {string | undefined} value nothing removes the key's lines
   */
  change: (text, key, value) =>
    wasm.UTF8ToString(
      wasm._web_change_setting(
        copyTextIn(wasm, text),
        copyTextIn(wasm, key),
        value === undefined ? 0 : copyTextIn(wasm, value),
      ),
    ),
});

/** @typedef {ReturnType<typeof settingRulesOf>} SettingRules */
