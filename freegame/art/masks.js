/** Masks: every character wears one. A mask is about 60 wide and 76 tall, without its headdress. */
import {
  GOLD,
  INK,
  PAPER,
  at,
  circle,
  clipped,
  cutOut,
  darker,
  line,
  mirrored,
  mix,
  outline,
  path,
  petalPath,
  rect,
  scaled,
  times,
  turned,
} from './svg.js';
import { crescent, flame, glint } from './motifs.js';

/** @typedef {(accent: string) => string} Part */

const FACE =
  'M0 -35C20 -35 31 -22 31 -4C31 16 14 32 0 41C-14 32 -31 16 -31 -4C-31 -22 -20 -35 0 -35Z';

/** @satisfies {Record<string, Part>} */
export const HEADDRESSES = {
  fox: (c) =>
    mirrored(
      cutOut('M7 -30C14 -46 24 -60 35 -68C40 -50 38 -30 29 -12Z', PAPER),
      path('M16 -31C20 -42 26 -51 32 -57C34 -46 33 -34 28 -23Z', c),
    ),
  cat: (c) =>
    mirrored(
      cutOut('M6 -32Q20 -48 35 -52Q38 -32 29 -12Z', PAPER),
      path('M16 -32Q23 -41 31 -44Q32 -33 28 -23Z', c),
    ),
  hare: (c) =>
    mirrored(
      turned(13, at(5, 0, cutOut(petalPath(20, 92, 23), PAPER), path(petalPath(36, 82, 10), c))),
    ),
  tufts: (c) =>
    mirrored(
      times(3, (i) =>
        turned(56 - i * 12, cutOut(petalPath(20, 54 + i * 7, 13), i === 1 ? c : PAPER)),
      ),
    ),
  feathers: (c) =>
    times(5, (i) =>
      turned(
        [-44, 44, -22, 22, 0][i] ?? 0,
        cutOut(petalPath(20, 56 + (i >> 1) * 8, 15), i >> 1 === 1 ? PAPER : c),
      ),
    ),
  plume: (c) =>
    times(3, (i) =>
      cutOut(
        `M-10 -30C-6 ${-66 + i * 9} 40 ${-74 + i * 16} ${74 - i * 3} ${-50 + i * 20}C44 ${-60 + i * 16} 20 ${-50 + i * 7} 14 -26Z`,
        i === 1 ? PAPER : c,
      ),
    ),
  horns: (c) =>
    mirrored(
      cutOut(
        'M12 -32C26 -58 62 -50 60 -20C59 2 36 6 33 -10C42 -4 49 -12 47 -22C44 -34 32 -30 27 -18Z',
        GOLD,
      ),
      line('M27 -44L32 -31M44 -45L40 -32M56 -33L47 -26M57 -12L47 -15', darker(c, 0.3), 1.5),
    ),
  antlers: (c) =>
    mirrored(
      ...[INK, c].map((colour, i) =>
        line(
          'M14 -30C18 -48 34 -54 38 -76M22 -46Q12 -56 14 -68M31 -58Q46 -56 52 -66',
          colour,
          7 - i * 2.5,
        ),
      ),
    ),
  antennae: (c) =>
    mirrored(
      at(
        8,
        -28,
        turned(
          28,
          cutOut(petalPath(8, 58, 22), c),
          line('M0 0V-54', PAPER, 1.5),
          times(6, (i) => line(`M-7 ${-24 - i * 5}L0 ${-18 - i * 5}L7 ${-24 - i * 5}`, PAPER, 0.8)),
        ),
      ),
    ),
  fins: (c) =>
    mirrored(
      times(4, (i) =>
        turned(100 - i * 17, cutOut(petalPath(18, 50 + i * 6, 16), i % 2 ? c : mix(c, PAPER, 0.6))),
      ),
    ),
  wick: (c) => at(0, -54, scaled(2.4, flame(c))),
  rays: (c) =>
    times(9, (i) =>
      turned((i - 4) * 21, cutOut(`M-6 -28L0 ${i % 2 ? -56 : -74}L6 -28Z`, i % 2 ? c : GOLD)),
    ),
  moon: (c) => at(0, -52, turned(-45, scaled(2.8, crescent(c)))),
};

/** @satisfies {Record<string, Part>} */
const EYES = {
  sly: (c) =>
    path('M5 3Q12 -12 29 -12Q24 6 5 3Z', c) +
    path('M7 1.5Q14 -7 24.5 -7Q19 3.5 7 1.5Z', INK) +
    circle(15, -2, 1.4, PAPER),
  round: (c) =>
    circle(14, -2, 11.5, c) +
    circle(14, -2, 8, GOLD) +
    circle(13.5, -2, 5.6, INK) +
    circle(15.5, -4.5, 1.7, PAPER),
  bright: (c) =>
    path('M5 2Q9 -13 27 -7Q23 8 5 2Z', c) + circle(14.5, -2, 5, INK) + circle(16, -4, 1.6, PAPER),
  closed: (c) =>
    path('M5 -3Q15 -13 27 -5Q16 4 5 -3Z', mix(c, PAPER, 0.5)) +
    line('M6 -2Q15 6 25 -3M20 1.5L23 5M14 2.5L15 7', INK, 2),
};

/** @satisfies {Record<string, Part>} */
const SNOUTS = {
  beak: () => cutOut('M0 4L8 12L0 30L-8 12Z', GOLD) + path('M0 4L8 12L0 30Z', darker(GOLD, 0.2)),
  bill: () => cutOut('M0 0L8 11L0 72L-8 11Z', GOLD) + path('M0 0L8 11L0 72Z', darker(GOLD, 0.25)),
  muzzle: (c) =>
    path('M-4 19H4L0 24Z', INK) +
    mirrored(line('M0 24Q3 30 8 26', INK, 1.3), line('M13 14L25 9M13 19L22 17', c, 2)),
  lips: (c) =>
    path('M-6 25Q-2 21 0 23Q2 21 6 25Q0 31 -6 25Z', c) + mirrored(circle(18, 14, 2.2, c)),
};

/**
 * @typedef {object} Mask
 * @property {keyof typeof HEADDRESSES} headdress
 * @property {keyof typeof EYES} eyes
 * @property {keyof typeof SNOUTS} snout
 */

/** @type {(style: Mask, accent: string) => string} */
export const mask = ({ headdress, eyes, snout }, accent) =>
  HEADDRESSES[headdress](accent) +
  path(FACE, PAPER, outline(INK, 2.5)) +
  clipped(
    FACE,
    rect(0, -40, 40, 90, mix(PAPER, accent, 0.12)),
    path('M-13 -36Q-8 -24 0 -17Q8 -24 13 -36Z', accent),
    mirrored(line('M12 -18Q19 -23 26 -20', accent, 1.6)),
  ) +
  at(0, -28, glint(4.5, PAPER)) +
  mirrored(EYES[eyes](accent)) +
  SNOUTS[snout](accent);
