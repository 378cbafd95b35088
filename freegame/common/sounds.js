/** The sound effects: paper, wood and small bells, mostly on the notes of D minor pentatonic. */

/** @typedef {import('../tools/synth.js').Layer} Layer */

const [D, F, G, A, C] = [587.3, 698.5, 784, 880, 1046.5];

/** @type {(wave: Layer['wave'], from: number, to: number, seconds: number, more?: Partial<Layer>) => Layer} */
const sweep = (wave, from, to, seconds, more = {}) => ({ wave, from, to, seconds, ...more });

/** @type {(gap: number, seconds: number, ...pitches: number[]) => Layer[]} */
const chimes = (gap, seconds, ...pitches) =>
  pitches.map((from, i) => ({ wave: 'bell', from, seconds, delay: i * gap }));

/** @type {Record<string, Layer[]>} By archive member, without its `se_` and `.wav`. */
export const SOUNDS = {
  plst00: [sweep('noise', 3200, 1800, 0.05), sweep('sine', 1500, 900, 0.04, { gain: 0.4 })],
  enep00: [sweep('noise', 2400, 500, 0.2), sweep('sine', 420, 110, 0.14, { gain: 1.2 })],
  enep01: [
    sweep('noise', 1800, 90, 1.2),
    sweep('sine', 130, 35, 0.9, { gain: 1.5 }),
    ...chimes(0.1, 0.7, D / 2, A / 2),
  ],
  pldead00: [sweep('reed', 1400, 120, 0.55), sweep('noise', 3500, 300, 0.5)],
  power0: [
    sweep('hollow', 150, 900, 0.8, { attack: 0.55 }),
    sweep('noise', 300, 3000, 0.8, { attack: 0.6 }),
  ],
  power1: [sweep('reed', 700, 180, 0.45, { attack: 0.05 }), sweep('noise', 2500, 400, 0.45)],
  tan00: [sweep('noise', 1100, 250, 0.22), sweep('sine', 240, 70, 0.18, { gain: 1.5 })],
  tan01: [sweep('noise', 1900, 600, 0.14), sweep('sine', 420, 160, 0.1)],
  tan02: [sweep('noise', 2900, 1100, 0.1), sweep('sine', 700, 330, 0.08)],
  ok00: chimes(0.06, 0.25, A, D * 2),
  cancel00: [
    sweep('hollow', A / 2, A / 2, 0.09),
    sweep('hollow', D / 2, D / 2, 0.14, { delay: 0.07 }),
  ],
  select00: [sweep('bell', G, G, 0.07)],
  gun00: [
    sweep('noise', 400, 2600, 0.5, { attack: 0.08 }),
    sweep('reed', 110, 220, 0.5, { gain: 0.6 }),
  ],
  cat00: [
    sweep('noise', 500, 4000, 0.3, { attack: 0.2 }),
    ...chimes(0.07, 0.75, D / 4, D, A, D * 2),
  ],
  lazer00: [
    sweep('reed', 330, 300, 0.45, { attack: 0.03 }),
    sweep('reed', 336, 446, 0.45),
    sweep('noise', 3000, 2000, 0.3),
  ],
  lazer01: [sweep('reed', 1100, 330, 0.3), sweep('noise', 3500, 1200, 0.25)],
  nep00: [
    sweep('noise', 200, 900, 1.6, { attack: 0.3 }),
    sweep('reed', 73, 110, 1.6, { attack: 0.2, gain: 0.7 }),
  ],
  damage00: [sweep('noise', 700, 500, 0.04), sweep('sine', 190, 150, 0.04)],
  damage01: [sweep('noise', 1700, 1200, 0.04), sweep('sine', 420, 330, 0.04)],
  item00: [sweep('sine', A * 2, A * 2, 0.06)],
  item01: chimes(0.025, 0.07, A * 2, D * 4),
  kira00: chimes(0.035, 0.2, D * 2, A * 2, D * 4),
  kira01: chimes(0.035, 0.16, C * 2, G * 2),
  kira02: chimes(0.03, 0.12, F * 2, C * 2),
  extend: chimes(0.085, 0.4, D, F, A, C, D * 2, A * 2),
  powerup: chimes(0.05, 0.22, D, G, A, D * 2),
  cardget: chimes(0.075, 0.5, F, A, C, F * 2, G * 2, A * 2),
  timeout: [sweep('hollow', A, A, 0.09)],
  timeout2: [sweep('hollow', D * 2, D * 2, 0.14)],
  graze: [sweep('noise', 4200, 3400, 0.06), sweep('sine', 3100, 3700, 0.04, { gain: 0.3 })],
  pause: chimes(0.08, 0.22, D * 2, A),
  option: [
    sweep('sine', 350, 900, 0.14, { attack: 0.03 }),
    sweep('noise', 900, 2400, 0.12, { gain: 0.4 }),
  ],
  opshow: [sweep('sine', D, A, 0.09, { attack: 0.02 })],
  ophide: [sweep('sine', A, D, 0.09, { attack: 0.02 })],
  invalid: [sweep('reed', 147, 139, 0.2), sweep('reed', 156, 147, 0.2)],
  slash: [
    sweep('noise', 4200, 900, 0.25, { attack: 0.02 }),
    sweep('bell', 2600, 2500, 0.3, { gain: 0.4 }),
  ],
};
