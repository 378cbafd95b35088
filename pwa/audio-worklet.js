// Plays the game's SampleRing (src/platform/sample_ring.h) straight from Wasm memory, so sound
// never waits for the page's thread.

import { SAMPLE_RING_FRAMES, SampleRingOffsets as AT } from './launcher/game/boundary.js';

const [WRITTEN, READ, UNDERRUNS] = [AT.written / 4, AT.read / 4, AT.underruns / 4];

/** @typedef {{ memory: SharedArrayBuffer, address: number }} RingPlace */

class RingPlayer extends AudioWorkletProcessor {
  /** @param {{ processorOptions: RingPlace }} options */
  constructor({ processorOptions: { memory, address } }) {
    super();
    this.counters = new Uint32Array(memory, address, AT.samples / 4);
    this.samples = new Float32Array(memory, address + AT.samples, SAMPLE_RING_FRAMES * 2);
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
      const at = 2 * ((read + frame) % SAMPLE_RING_FRAMES);
      left[frame] = this.samples[at];
      right[frame] = this.samples[at + 1];
    }
    Atomics.store(this.counters, READ, read + count);
    if (count < left.length) Atomics.add(this.counters, UNDERRUNS, 1);
    return true;
  }
}

registerProcessor('ring-player', RingPlayer);
