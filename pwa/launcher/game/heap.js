// Moving bytes in and out of Wasm memory.

/** @import { WasmModule } from './wasm.js' */

/**
 * Made afresh each time, because the memory can grow.
 * @param {WasmModule} wasm
 * @param {number} address
 * @param {number} size
 */
export const viewOf = (wasm, address, size) =>
  new Uint8Array(wasm.wasmMemory.buffer, address, size);

/**
 * @param {WasmModule} wasm
 * @param {Uint8Array} bytes
 * @returns {number} a block that C must free
 */
export function copyIn(wasm, bytes) {
  const address = wasm._web_allocate(bytes.length);
  viewOf(wasm, address, bytes.length).set(bytes);
  return address;
}

/**
 * @param {WasmModule} wasm
 * @param {string} text
 * @returns {number} a C string that C must free
 */
export const copyTextIn = (wasm, text) => copyIn(wasm, new TextEncoder().encode(`${text}\0`));
