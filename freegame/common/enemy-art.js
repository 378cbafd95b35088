/** The folded-paper creatures that every stage may use. */
import { crest, flame, lantern } from '../art/motifs.js';
import {
  GOLD,
  INK,
  PAPER,
  around,
  at,
  circle,
  darker,
  lighter,
  line,
  mirrored,
  outline,
  path,
  petalPath,
  scaled,
  transformed,
  turned,
} from '../art/svg.js';
import { series, sprite } from '../tools/atlas.js';

const COLOURS = { red: '#e8553f', blue: '#4a8fe8', green: '#45b86a', gold: '#e8a93a' };

/** @type {(d: string, fill: string) => string} */
const fold = (d, fill) => path(d, fill, outline(INK, 1.5));

const littleMask =
  fold('M0 -5C6 -5 6 2 0 6.5C-6 2 -6 -5 0 -5Z', PAPER) +
  mirrored(line('M1.3 0.3L3.2 -1', INK, 1.1));

/** @type {(colour: string, spread: number) => string} */
const swift = (colour, spread) =>
  fold('M0 2L-5 -14L0 -10L5 -14Z', darker(colour, 0.25)) +
  mirrored(
    transformed(
      `scale(${0.6 + spread * 0.4} 1) rotate(${(1 - spread) * -22})`,
      fold('M1 -5L17 -9L9 5L1 6Z', colour),
      path('M1 -5L17 -9L5 1Z', lighter(colour, 0.55)),
    ),
  ) +
  fold('M0 -8L4 0L0 15L-4 0Z', GOLD) +
  at(0, 4, littleMask);

/** @type {(colour: string, sway: number) => string} */
const bobber = (colour, sway) =>
  mirrored(at(8, -2, turned(70 + sway * 22, fold(petalPath(0, 12, 9), PAPER)))) +
  at(0, 1, scaled(0.88, lantern(colour))) +
  mirrored(path('M2 0Q4 -4 7.5 -3Q6 1 2 0Z', INK)) +
  line('M-2.5 4.5Q0 7 2.5 4.5', INK, 1.2);

/** @type {(colour: string, sway: number) => string} */
const kite = (colour, sway) =>
  mirrored(
    line(`M10 -8Q${24 + sway * 4} -14 ${18 - sway * 3} -27`, lighter(colour, 0.5), 2),
    turned(
      sway * 7,
      fold('M0 -12L30 -8L22 2L25 8L14 10L0 18Z', colour),
      path('M0 -12L30 -8L0 3Z', lighter(colour, 0.45)),
      circle(17, 0, 3, PAPER),
    ),
  ) +
  fold('M0 -25L12 0L0 27L-12 0Z', darker(colour, 0.45)) +
  at(0, -13, scaled(0.5, flame(GOLD))) +
  at(0, 3, scaled(1.7, littleMask));

/** @type {(colour: string) => string} */
const pinwheel = (colour) =>
  around(4, fold('M0 0V-13L8 -6Z', colour), path('M0 0V-13L3 -5Z', lighter(colour, 0.6))) +
  circle(0, 0, 3, PAPER, outline(INK, 1.5));

/** @type {import('../tools/atlas.js').Page[]} */
export const ENEMY_PAGES = [
  {
    kind: 'flat',
    density: 2,
    sprites: Object.entries(COLOURS).flatMap(([name, colour]) => [
      ...series(`swift_${name}`, [36, 32], [1, 0.55, 0], (spread) => swift(colour, spread)),
      ...series(`bobber_${name}`, [40, 36], [-1, 0, 1], (sway) => bobber(colour, sway)),
      sprite(`pinwheel_${name}`, 28, 28, pinwheel(colour)),
    ]),
  },
  {
    kind: 'flat',
    sprites: [
      ...Object.entries(COLOURS).flatMap(([name, colour]) =>
        series(`kite_${name}`, [64, 58], [-1, 0, 1], (sway) => kite(colour, sway)),
      ),
      sprite('seal', 140, 140, crest(69, 8, GOLD)),
    ],
  },
];
