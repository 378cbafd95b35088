// The engine's work on the saves (src/platform/web/save_jobs.h). Call these with the game's lock,
// while no game runs.

import { readMergeCounts } from './boundary.js';
import { copyIn, copyTextIn } from './heap.js';

/**
 * @import { MergeCounts, MergeKind } from './boundary.js'
 * @import { Files } from './storage-calls.js'
 * @import { Saves } from '../storage/saves.js'
 * @typedef {MergeCounts & { failure: string, text: string }} Outcome `failure` is the first
 */

/**
 * @param {import('./wasm.js').WasmModule} wasm
 * @param {(files: Files, send: () => void) => Promise<string>} command resolves to the error, or ""
 */
export function saveJobsOf(wasm, command) {
  /** @type {(files: Files, send: () => void) => Promise<Outcome>} */
  const run = async (files, send) => ({
    failure: await command(files, send),
    ...readMergeCounts(new DataView(wasm.wasmMemory.buffer), wasm._web_save_job_counts()),
    text: wasm.UTF8ToString(wasm._web_save_job_text()),
  });
  return {
    /** Its text is a notice about score.dat. @type {(files: Files, kind: MergeKind) => Promise<Outcome>} */
    merge: (files, kind) => run(files, () => wasm._web_merge_saves(kind)),

    /** @type {(saves: Saves, entry: string) => Promise<Outcome>} */
    bringBack: (saves, entry) =>
      run({ saves }, () => wasm._web_bring_back_save(copyTextIn(wasm, entry))),

    /** Its text is the file's name in the bin. @type {(saves: Saves, path: string) => Promise<Outcome>} */
    delete: (saves, path) => run({ saves }, () => wasm._web_delete_save(copyTextIn(wasm, path))),

    /** @type {(saves: Saves, name: string, bytes: Uint8Array) => Promise<Outcome>} */
    addToBin: (saves, name, bytes) =>
      run({ saves }, () =>
        wasm._web_add_to_bin(copyTextIn(wasm, name), copyIn(wasm, bytes), bytes.length),
      ),

    /** @param {Saves} saves */
    emptyBin: (saves) => run({ saves }, () => wasm._web_empty_bin()),
  };
}

/** @typedef {ReturnType<typeof saveJobsOf>} SaveJobs */
