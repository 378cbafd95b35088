/** The Estuary: rows of paper waves under a setting moon, with lanterns drowned between them. */
import { crest, farLantern, lantern, scales, starField } from '../../art/motifs.js';
import {
  INK,
  PAPER,
  at,
  circle,
  faded,
  glow,
  line,
  mirrored,
  outline,
  path,
  radial,
  rect,
  ring,
  scatter,
  times,
  turned,
  vertical,
} from '../../art/svg.js';
import { sprite } from '../../tools/atlas.js';

const HAZE = '#27505a';
const SEA = '#07262c';
const SWELL = '#0d3a40';
const FOAM = '#2f7c74';
const ROSE = '#f08aa8';

const random = scatter(8);

const sky =
  rect(
    -192,
    -80,
    384,
    160,
    vertical([0, '#0a1c2c'], [0.3, '#2c3450'], [0.58, '#7a5068'], [0.8, HAZE]),
  ) +
  at(0, -58, starField(384, 44, 30, 8)) +
  at(-84, -4, circle(0, 0, 52, '#a898a4'), faded(0.3, crest(49, 12, '#6a5878'))) +
  path('M-170 -14h70a4 4 0 0 1 0 8h60a3 3 0 0 1 0 6h-100a3 3 0 0 1 0 -7h-30Z', '#64486a') +
  times(22, () => at(random(-20, 190), random(-40, 14), faded(0.8, farLantern(random(0.7, 1.3))))) +
  rect(-192, 10, 384, 70, vertical([0, HAZE, 0], [0.35, HAZE]));

const CREST =
  'M-64 28V14C-40 14 -30 -22 2 -22C20 -22 28 -10 22 -2C18 -10 4 -8 6 2C8 14 40 14 64 14V28Z';

const breaker =
  path(CREST, SWELL) +
  line(
    'M-64 14C-40 14 -30 -22 2 -22C20 -22 28 -10 22 -2C18 -10 4 -8 6 2C8 14 40 14 64 14',
    FOAM,
    2,
  ) +
  line(
    'M-44 20C-28 12 -24 -12 0 -15M-28 22C-18 14 -16 -2 -4 -7M-12 23C-6 18 -8 10 -3 4',
    '#1c5a58',
    1.6,
  ) +
  times(3, (i) => circle(29 + i * 3, -14 + i * 7, 2.2 - i * 0.5, FOAM));

const beacon =
  line('M-12 60L-3 -24M12 60L3 -24M-9 34L7 10M9 34L-7 10', '#08181e', 3.5) +
  path('M-12 -24H12L0 -58Z', '#08181e') +
  circle(0, -34, 4, '#b0607c');

const jelly =
  times(4, (i) => line(`M${i * 5 - 7.5} 2q-4 5 0 9t0 8`, ROSE, 1.5)) +
  path(
    'M-14 3C-14 -20 14 -20 14 3q-3.5 4 -7 0q-3.5 4 -7 0q-3.5 4 -7 0q-3.5 4 -7 0Z',
    ROSE,
    outline(INK, 2),
  ) +
  line('M-9 -6Q-7 -11 -2 -11', PAPER, 1.5) +
  mirrored(line('M2.5 -3Q4.5 -1 6.5 -3', INK, 1.2));

const fish =
  mirrored(path('M2 -4L15 6L2 5Z', '#5fb8c8', outline(INK, 1.5))) +
  path(
    'M0 -15C8 -7 5 4 1.5 9L6 16L0 13L-6 16L-1.5 9C-5 4 -8 -7 0 -15Z',
    '#a8d8e0',
    outline(INK, 1.5),
  ) +
  mirrored(circle(2.2, -8, 1, INK));

/** @type {import('../../tools/atlas.js').Page[]} */
export const SCENERY_PAGES = [
  {
    kind: 'opaque',
    repeat: [12, 3],
    sprites: [sprite('water', 96, 72, scales(96, 72, 24, SEA, '#124448'))],
  },
  { kind: 'soft', sprites: [sprite('sky', 384, 160, sky)] },
  { kind: 'flat', density: 1.5, repeat: [9, 1], sprites: [sprite('breakers', 128, 56, breaker)] },
  {
    kind: 'flat',
    sprites: [sprite('beacon', 32, 124, beacon), sprite('drowned', 28, 40, lantern(ROSE))],
  },
  { kind: 'soft', sprites: [sprite('halo', 32, 32, glow(16, ROSE))] },
];

/** @type {import('../../tools/atlas.js').Page[]} The lesser enemies, and the parts of cards. */
export const SEA_LIFE_PAGES = [
  {
    kind: 'flat',
    density: 1.5,
    sprites: [
      sprite('jelly', 34, 42, jelly),
      sprite('fish', 36, 36, turned(90, fish)),
      sprite(
        'pearl',
        46,
        46,
        circle(0, 0, 21, radial([0.4, '#ffffff'], [1, '#f0b8d0']), outline(INK, 3)),
        ring(16, '#ffffff', 1),
      ),
      sprite(
        'note',
        22,
        26,
        rect(-8, -10, 16, 20, PAPER, outline(INK, 2)),
        line('M-5 -5H5M-5 0H5M-5 5H1', FOAM, 1.4),
      ),
    ],
  },
];

/** Sedge's backdrop, and Ebb's. */
export const CARD_BACKDROPS = [
  { tile: scales(128, 128, 32, '#08202c', '#123c4c'), colour: '#5fa8d8', petals: 10 },
  {
    tile:
      rect(-64, -64, 128, 128, '#04161a') +
      faded(0.4, at(0, -32, breaker), at(-64, 32, breaker), at(64, 32, breaker)),
    colour: '#f08aa8',
    petals: 9,
  },
];
