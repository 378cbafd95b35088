/** Synthesises sound effects: layers of swept oscillators and filtered noise, as a WAV file. */

/**
 * @typedef {object} Layer
 * @property {keyof typeof WAVES | 'noise'} wave
 * @property {number} from pitch in hertz; for noise, the centre of its band
 * @property {number} [to] pitch at the end
 * @property {number} seconds
 * @property {number} [delay] seconds before it starts
 * @property {number} [attack] seconds that it takes to swell
 * @property {number} [gain]
 */

const RATE = 22050;
const NOISE_DAMPING = 0.7;

/** @satisfies {Record<string, (phase: number, left: number) => number>} */
const WAVES = {
  sine: (phase) => Math.sin(phase),
  reed: (phase) => Math.sin(phase) + Math.sin(2 * phase) / 2 + Math.sin(3 * phase) / 3,
  hollow: (phase) => Math.sin(phase) + Math.sin(3 * phase) / 3,
  bell: (phase, left) => Math.sin(phase + 1.6 * left ** 3 * Math.sin(2.76 * phase)),
};

/**
 * White noise through a band-pass filter.
 * @returns {(step: number) => number} takes the band's centre in radians a sample
 */
function bandOfNoise() {
  let [seed, low, band] = [1, 0, 0];
  return (step) => {
    seed = (seed * 48271) % 0x7fffffff;
    const cutoff = Math.min(step, 1.2);
    low += cutoff * band;
    band += cutoff * (seed / 0x40000000 - 1 - low - NOISE_DAMPING * band);
    return band / Math.sqrt(cutoff);
  };
}

/** @type {(samples: Float64Array, layer: Layer) => void} */
function addLayer(
  samples,
  { wave, from, to = from, seconds, delay = 0, attack = 0.002, gain = 1 },
) {
  const noise = bandOfNoise();
  const start = Math.floor(delay * RATE);
  const count = Math.floor(seconds * RATE);
  let phase = 0;
  for (let i = 0; i < count; i++) {
    const time = i / RATE;
    const step = (2 * Math.PI * from * (to / from) ** (i / count)) / RATE;
    const left = Math.min(1, (seconds - time) / (seconds - attack));
    const value = wave === 'noise' ? noise(step) : WAVES[wave](phase, left);
    samples[start + i] += gain * Math.min(1, time / attack) * left ** 2.5 * value;
    phase += step;
  }
}

/**
 * Eight-bit mono at full scale: the engine gives each sound its own volume.
 * @param {Layer[]} layers
 */
export function synthesise(layers) {
  const seconds = Math.max(...layers.map((layer) => (layer.delay ?? 0) + layer.seconds));
  const samples = new Float64Array(2 * Math.ceil((seconds * RATE) / 2));
  for (const layer of layers) addLayer(samples, layer);
  const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(16, 16); // size of the format chunk
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(1, 22); // channels
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(RATE, 28); // bytes a second
  header.writeUInt16LE(1, 32); // bytes a sample
  header.writeUInt16LE(8, 34); // bits a sample
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([
    header,
    Uint8Array.from(samples, (value) => 128 + Math.round((112 * value) / peak)),
  ]);
}
