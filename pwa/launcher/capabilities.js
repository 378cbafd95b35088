// What the game needs from the browser.

/** @param {HTMLCanvasElement | OffscreenCanvas} surface */
function givesWebGl2(surface) {
  const gl = /** @type {WebGL2RenderingContext | null} */ (surface.getContext('webgl2'));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return Boolean(gl);
}

/** A Wasm module that only names a function type with a vector result. */
const NEEDS_SIMD = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

export const workerCanDraw = 'OffscreenCanvas' in window && givesWebGl2(new OffscreenCanvas(1, 1));

/** @returns {import('./text.js').TextKey[]} */
export function missingCapabilities() {
  /** @type {import('./text.js').TextKey[]} */
  const missing = [];
  // Each of these three brings the next with it, so only the first that is lacking is the cause.
  if (!isSecureContext) missing.push('noSecureContext');
  else if (!window.crossOriginIsolated) missing.push('noIsolation');
  else if (!('SharedArrayBuffer' in window && 'WebAssembly' in window)) {
    missing.push('noSharedMemory');
  }
  if ('WebAssembly' in window && !WebAssembly.validate(NEEDS_SIMD)) missing.push('noSimd');
  if (!workerCanDraw && !givesWebGl2(document.createElement('canvas'))) missing.push('noWebGl');
  return missing;
}
