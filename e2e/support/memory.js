// The size of the game's Wasm memory, seen from outside.

/** Call it before the page loads. */
export const watchMemory = (page) =>
  page.addInitScript(() => {
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
      construct: (Memory, options) => (window.newestMemory = new Memory(...options)),
    });
  });

export const memorySize = (page) => page.evaluate(() => window.newestMemory.buffer.byteLength);
