/** The Mothwood: birch trunks in plum fog, lit from below by toadstools. */
import { farLantern, lantern } from '../../art/motifs.js';
import {
  INK,
  PAPER,
  at,
  circle,
  clipped,
  darker,
  ellipse,
  faded,
  glow,
  lighter,
  line,
  mirrored,
  mix,
  outline,
  path,
  petalPath,
  rect,
  scaled,
  scatter,
  times,
  transformed,
  turned,
  vertical,
} from '../../art/svg.js';
import { series, sprite } from '../../tools/atlas.js';

/** @typedef {import('../../tools/atlas.js').Page} Page */

const FOG = '#34204a';
const NIGHT = '#150c26';
const MOSS = '#1f4634';
const BONE = '#77697c';
const FOXFIRE = '#52c8a0';

/** @type {(colour: string, count: number, width: number) => string} */
function farTrunks(colour, count, width) {
  const random = scatter(count);
  return times(count, (i) =>
    at(
      -192 + (384 * (i + random(0, 0.8))) / count,
      0,
      turned(random(-3, 3), rect(0, -120, width, 240, colour)),
    ),
  );
}

const depths =
  rect(-192, -112, 384, 224, vertical([0, NIGHT], [0.45, '#4a2a5c'], [0.8, FOG])) +
  at(0, -30, glow(120, '#c07a88', 0.5)) +
  farTrunks('#3c2452', 26, 3) +
  times(22, (i) =>
    at(
      30 * Math.sin(i * 0.7) + ((i * 13) % 11),
      30 - i * 6,
      faded(0.7, farLantern(1.5 - i * 0.03)),
    ),
  ) +
  farTrunks('#2a1840', 12, 6) +
  rect(-192, -10, 384, 122, vertical([0, FOG, 0], [0.5, FOG]));

/** @type {(seed: number) => string} */
function birch(seed) {
  const random = scatter(seed);
  const trunk = `M-17 160Q-9 150 -9 110Q${random(-16, -2)} 0 -6 -160H6Q${random(2, 14)} 0 9 110Q9 150 18 160Z`;
  const scars = times(30, (i) =>
    at(
      random(-10, 10),
      -156 + i * 10.6,
      turned(90, path(petalPath(-7, random(1, 8), random(2, 5)), NIGHT)),
    ),
  );
  const bough = (/** @type {number} */ y) =>
    line(`M0 ${y}Q18 ${y - 10} 26 ${y - 44}`, darker(BONE, 0.4), 2.5) +
    times(9, () =>
      at(
        random(10, 25),
        y - random(14, 52),
        turned(random(120, 240), path(petalPath(0, 13, 9), mix(MOSS, NIGHT, random(0, 0.5)))),
      ),
    );
  return (
    bough(random(-70, 0)) +
    transformed('scale(-1 1)', bough(random(-90, 30))) +
    clipped(
      trunk,
      rect(-20, -160, 40, 320, BONE),
      rect(2, -160, 20, 320, darker(BONE, 0.35)),
      scars,
      ellipse(0, 162, 22, 24, MOSS),
    )
  );
}

const CAP = 'M-20 0C-20 -22 20 -22 20 0Q0 6 -20 0Z';

/** @type {(cap: string, stalk: string) => string} 40 across, with the cap's rim on y = 0. */
const toadstool = (cap, stalk) =>
  path('M-4 0Q-3 12 -6 22H6Q3 12 4 0Z', stalk, outline(INK, 1.2)) +
  path(CAP, cap, outline(INK, 1.5)) +
  clipped(
    CAP,
    times(5, (i) => circle(i * 8 - 16, i % 2 ? -11 : -4, 2.8, lighter(cap, 0.35))),
  );

/** @type {(cap: string) => string} */
const clump = (cap) =>
  at(-17, 12, scaled(0.6, turned(-14, toadstool(darker(cap, 0.25), BONE)))) +
  at(2, -1, scaled(1.15, toadstool(cap, BONE))) +
  at(20, 16, scaled(0.45, turned(16, toadstool(cap, BONE))));

const fern = times(7, (i) =>
  at(
    0,
    26,
    turned(
      i * 24 - 72,
      times(7, (j) =>
        at(
          0,
          -8 - j * 5.5,
          mirrored(
            turned(62, path(petalPath(0, 11 - j * 1.2, 4), mix(MOSS, NIGHT, (i % 2) * 0.3))),
          ),
        ),
      ),
    ),
  ),
);

function floor() {
  const random = scatter(8);
  const litter = times(70, (i) =>
    at(
      random(-64, 64),
      random(-64, 64),
      i < 12
        ? circle(0, 0, random(10, 20), i % 2 ? '#15281f' : '#182f26')
        : turned(random(0, 360), path(petalPath(-5, 5, 6), i % 3 ? '#2c1a36' : '#22402e')),
    ),
  );
  return (
    rect(-64, -64, 128, 128, '#141424') +
    times(9, (i) => at(((i % 3) - 1) * 128, (Math.floor(i / 3) - 1) * 128, litter))
  );
}

/** @type {Page[]} */
export const SCENERY_PAGES = [
  { kind: 'opaque', repeat: [8, 2], sprites: [sprite('litter', 128, 128, floor())] },
  { kind: 'soft', density: 0.5, sprites: [sprite('depths', 384, 224, depths)] },
  {
    kind: 'flat',
    sprites: [
      ...series('birch', [72, 320], [3, 4], birch),
      ...series('clump', [64, 52], ['#2f8c74', '#96406c'], clump),
      sprite('fern', 96, 56, fern),
      sprite('snagged', 28, 80, line('M0 -40V10', NIGHT, 1), at(0, 20, lantern('#e08a3c'))),
    ],
  },
  { kind: 'soft', sprites: [sprite('halo', 48, 48, glow(24, '#ffffff'))] },
];

/** @type {(colour: string, eye: string) => string} A moth's wings, 36 across. */
const wings = (colour, eye) =>
  mirrored(
    path('M1 0Q14 -2 11 -11Q3 -14 1 0Z', darker(colour, 0.25), outline(INK, 1.3)),
    path('M1 -2Q18 -5 17 10Q6 13 1 2Z', colour, outline(INK, 1.3)),
    circle(11, 4, 3, eye),
    circle(11, 4, 1.3, INK),
  );

/** @type {(spread: number) => string} */
const littleMoth = (spread) =>
  transformed(`scale(${spread} 1)`, wings('#c89a78', '#a04a78')) +
  path(petalPath(-9, 9, 7), PAPER, outline(INK, 1.3)) +
  mirrored(line('M1 8Q2 13 6 14', PAPER, 1));

/** @type {Page} */
export const CREATURE_PAGE = {
  kind: 'flat',
  density: 1.5,
  sprites: [
    ...series('moth', [38, 32], [1, 0.75, 0.45], littleMoth),
    sprite(
      'stool',
      60,
      58,
      at(0, -3, scaled(1.35, toadstool(FOXFIRE, PAPER), mirrored(line('M1.2 10L3 8.5', INK, 1.1)))),
    ),
  ],
};

/** Madder's spell cards are fought over moths, pinned in rows. */
export const CARD_TILE =
  rect(-64, -64, 128, 128, '#170c24') +
  faded(
    0.3,
    times(5, (i) =>
      at(
        i < 4 ? (i % 2) * 128 - 64 : 0,
        i < 4 ? Math.floor(i / 2) * 128 - 64 : 0,
        scaled(2.6, turned(180, wings('#5c2c5c', '#8a6a48'))),
      ),
    ),
  );
