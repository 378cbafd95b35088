// Plays the game's SampleRing (src/platform/sample_ring.h) straight from Wasm memory, so sound
// never waits for the page's thread.

const [WRITTEN, READ, UNDERRUNS] = [0, 1, 2];
const HEADER_WORDS = 4;

/** @typedef {{ memory: SharedArrayBuffer, address: number, frames: number }} RingPlace */

class RingPlayer extends AudioWorkletProcessor {
  /** @param {{ processorOptions: RingPlace }} options */
  constructor({ processorOptions: { memory, address, frames } }) {
    super();
    this.counters = new Uint32Array(memory, address, HEADER_WORDS);
    this.samples = new Float32Array(memory, address + HEADER_WORDS * 4, frames * 2);
    this.mask = frames - 1;
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs silent until written
   */
  process(_inputs, outputs) {
    const left = outputs[0][0];
    const right = outputs[0][1];
    const read = Atomics.load(this.counters, READ);
    const waiting = (Atomics.load(this.counters, WRITTEN) - read) >>> 0;
    const count = Math.min(waiting, left.length);
    for (let frame = 0; frame < count; frame++) {
      const at = 2 * ((read + frame) & this.mask);
      left[frame] = this.samples[at];
      right[frame] = this.samples[at + 1];
    }
    Atomics.store(this.counters, READ, read + count);
    if (count < left.length) Atomics.add(this.counters, UNDERRUNS, 1);
    return true;
  }
}

registerProcessor('ring-player', RingPlayer);
