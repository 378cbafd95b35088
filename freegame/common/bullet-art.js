/** Enemy bullets and lasers. Each shape is drawn once, pointing up, and tinted for every colour. */
import { glint, lantern } from '../art/motifs.js';
import {
  around,
  at,
  circle,
  darker,
  glow,
  horizontal,
  lighter,
  line,
  mirrored,
  outline,
  path,
  petalPath,
  radial,
  rect,
  ring,
  scaled,
  starPath,
} from '../art/svg.js';
import { numbered, series } from '../tools/atlas.js';

/** @typedef {(tint: string) => string} Shape */

const WHITE = '#ffffff';

/** In the order of include/bullets.txt, which the engine's five flash colours follow. */
const SMALL_TINTS = [
  '#9aa0b8',
  '#d81e4a',
  '#ff4545',
  '#a24bff',
  '#ff5fd0',
  '#5a55ff',
  '#3d8bff',
  '#14b8c4',
  '#4fe0ff',
  '#1fc45a',
  '#5ff0b0',
  '#a8e82e',
  '#ffb61e',
  '#ffe83d',
  '#ff7f27',
  '#e4e8ff',
];
const LARGE_TINTS = [
  '#9aa0b8',
  '#ff4545',
  '#ff5fd0',
  '#3d8bff',
  '#4fe0ff',
  '#2fd46a',
  '#ffa81e',
  '#e4e8ff',
];
const HUGE_TINTS = ['#ff4545', '#3d8bff', '#2fd46a', '#ffa81e'];
const FLASH_TINTS = ['#e4e8ff', '#ff5a78', '#5a9bff', '#4fe08a', '#ffc23d'];

/** @type {(d: string, core?: number) => Shape} A dark rim, the tint, and a white core. */
const layered =
  (d, core = 0.58) =>
  (tint) =>
    path(d, tint, outline(darker(tint, 0.85), 1.8)) +
    scaled((1 + core) / 2, path(d, lighter(tint, 0.3))) +
    scaled(core, path(d, WHITE));

/** @type {(r: number) => string} */
const disc = (r) => `M0 ${-r}A${r} ${r} 0 0 1 0 ${r}A${r} ${r} 0 0 1 0 ${-r}Z`;

/** @type {Shape} */
const hoop = (tint) =>
  circle(0, 0, 5, darker(tint, 0.55)) +
  ring(5.2, darker(tint, 0.85), 5) +
  ring(5.2, tint, 3.4) +
  ring(5, WHITE, 1.4);

/** @type {Shape} */
const moth = (tint) =>
  mirrored(
    layered('M0 1C6 0 11 5 8 11C4 12 1 7 0 1Z', 0.45)(tint),
    layered('M0 1C1 -7 9 -13 14 -10C14 -3 8 2 0 1Z', 0.5)(tint),
    circle(9.5, -7, 1.5, WHITE),
  ) + path(petalPath(-7, 7, 4.5), WHITE);

/** @type {Shape} */
const feather = (tint) =>
  layered('M0 -15C7 -8 7 0 4 4L6 4L2.5 9L0 15L-2.5 9L-6 4L-4 4C-7 0 -7 -8 0 -15Z', 0.66)(tint) +
  line('M0 -7V12M0 0L-3 3M0 0L3 3', lighter(tint, 0.2), 0.7);

/** @type {Shape} */
const moon = (tint) =>
  circle(0, 0, 31, radial([0.6, tint, 0.9], [0.82, tint, 0.55], [1, tint, 0])) +
  circle(0, 0, 21, tint, outline(darker(tint, 0.75), 2)) +
  around(12, path(petalPath(13, 28, 6), lighter(tint, 0.65))) +
  circle(0, 0, 17, lighter(tint, 0.4)) +
  circle(0, 0, 14.5, WHITE);

/** @type {(name: string, shape: Shape) => import('../tools/atlas.js').Sprite[]} */
const small = (name, shape) => series(name, [16, 16], SMALL_TINTS, shape);

/** @type {(name: string, width: number, shape: Shape) => import('../tools/atlas.js').Sprite[]} */
const large = (name, width, shape) => series(name, [width, 32], LARGE_TINTS, shape);

/** @type {Shape} */
const beam = (tint) =>
  rect(
    -8,
    -8,
    16,
    16,
    horizontal(
      [0, tint, 0],
      [0.22, tint, 0.9],
      [0.4, WHITE],
      [0.6, WHITE],
      [0.78, tint, 0.9],
      [1, tint, 0],
    ),
    { rx: 8, ry: 1.5 },
  );

/** @type {Shape} */
const flash = (tint) => glow(15, tint) + glow(8, WHITE);

/** @type {import('../tools/atlas.js').Page[]} Sprites 0 to 167. */
export const LOW_BULLET_PAGES = [
  {
    kind: 'flat',
    density: 2,
    sprites: [
      ...series('pellet', [8, 8], SMALL_TINTS, layered(disc(3.05), 0.62)),
      ...small('hoop', hoop),
      ...series(
        'seed',
        [10, 16],
        SMALL_TINTS,
        layered('M0 -7C5 -4 5 4 0 7C-5 4 -5 -4 0 -7Z', 0.62),
      ),
      ...small('orb', layered(disc(6.9), 0.62)),
      ...series('dart', [12, 16], SMALL_TINTS, layered('M0 -7L5 6.5L0 3.5L-5 6.5Z', 0.52)),
      ...series('shard', [10, 16], SMALL_TINTS, layered('M0 -7L4 -1L0 7L-4 -1Z')),
      ...series(
        'petal',
        [12, 16],
        SMALL_TINTS,
        layered('M0 -7C6 -3 6 4 2.5 7L0 4.5L-2.5 7C-6 4 -6 -3 0 -7Z'),
      ),
      ...large('globe', 32, layered(disc(13), 0.68)),
      ...large('moth', 32, moth),
      ...large('feather', 16, feather),
    ],
  },
  {
    kind: 'soft',
    sprites: [
      ...series(
        'fizzle',
        [32, 32],
        FLASH_TINTS,
        (tint) => glow(14, tint, 0.7) + ring(9, tint, 1.2) + glint(14, WHITE),
      ),
      ...series('kindle', [32, 32], FLASH_TINTS, flash),
      ...numbered(146, ...series('laser_source', [30, 30], FLASH_TINTS, flash)),
      ...numbered(152, ...series('laser', [16, 16], SMALL_TINTS, beam)),
    ],
  },
];

/** @type {import('../tools/atlas.js').Page[]} The shapes that may take any sprite numbers. */
export const HIGH_BULLET_PAGES = [
  {
    kind: 'flat',
    density: 2,
    sprites: [
      ...small('star', layered(starPath(5, 7.1, 3.7))),
      ...small('spark', layered(starPath(4, 7.1, 3))),
      ...small('flake', layered(starPath(6, 7.1, 4.4))),
      ...large('big_star', 32, layered(starPath(5, 14.5, 7.5), 0.62)),
      ...large(
        'flower',
        32,
        (tint) => around(6, layered(petalPath(0, 14.5, 11), 0.6)(tint)) + circle(0, 0, 5.5, WHITE),
      ),
      ...series(
        'drop',
        [12, 16],
        SMALL_TINTS,
        layered('M0 7C-2 3 -4.6 1 -4.6 -2.4A4.6 4.6 0 0 1 4.6 -2.4C4.6 1 2 3 0 7Z'),
      ),
      ...series(
        'minnow',
        [10, 16],
        SMALL_TINTS,
        layered('M0 -7C5 -3 4 1 1.3 3.5L3.8 7H-3.8L-1.3 3.5C-4 1 -5 -3 0 -7Z', 0.55),
      ),
      ...large('oval', 16, layered('M0 -14C9 -11 9 11 0 14C-9 11 -9 -11 0 -14Z', 0.66)),
      ...large(
        'lantern',
        24,
        (tint) => at(0, -1, scaled(0.86, lantern(tint))) + circle(0, -1, 4.5, WHITE),
      ),
      ...large('needle', 10, layered('M0 -15L3.6 2L0 15L-3.6 2Z', 0.62)),
    ],
  },
  {
    kind: 'soft',
    sprites: [
      ...series('moon', [64, 64], HUGE_TINTS, moon),
      ...series('moon_flash', [32, 32], HUGE_TINTS, flash),
    ],
  },
];
