/** Kitetown: one long street of tiled roofs, with bunting across it and kites above. */
import { farLantern, lantern, scales, starField } from '../../art/motifs.js';
import {
  GOLD,
  INK,
  PAPER,
  at,
  circle,
  darker,
  faded,
  glow,
  lighter,
  line,
  mirrored,
  outline,
  path,
  rect,
  scaled,
  scatter,
  times,
  turned,
  vertical,
} from '../../art/svg.js';
import { series, sprite } from '../../tools/atlas.js';

/** @typedef {import('../../tools/atlas.js').Page} Page */

const HAZE = '#1c3a4c';
const RUST = '#8a4230';
const SLATE = '#34465e';
const TURQUOISE = '#2a8c86';
const TIMBER = '#161422';
const PLASTER = '#3c3a50';
const LAMPLIGHT = '#b87a38';

/** @type {(colour: string) => string} A diamond kite, 32 by 44. */
const diamond = (colour) =>
  path('M0 -20L15 -5L0 22L-15 -5Z', colour, outline(INK, 1.6)) +
  path('M0 -20L15 -5H-15L0 22Z', lighter(colour, 0.3)) +
  line('M0 -20V22M-15 -5H15', darker(colour, 0.6), 0.9);

/** @type {(colour: string) => string} */
const tailedKite = (colour) =>
  line('M0 -14Q14 6 0 22T2 56', darker(colour, 0.2), 1.2) +
  times(4, (i) => at([6, 3, -6, -4][i], 2 + i * 15, mirrored(path('M0 0L5 -3V3Z', colour)))) +
  at(0, -36, diamond(colour));

/** @type {(colour: string, seed: number) => string} */
function skyline(colour, seed) {
  const random = scatter(seed);
  return times(20, (i) => {
    const eaves = -random(2, i % 5 === 2 ? 40 : 16);
    return at(
      i * 20 - 190,
      0,
      path(`M-11 90V${eaves}h-3l14 -11l14 11h-3V90Z`, colour),
      rect(-2, eaves + 3, 3, 4, darker(LAMPLIGHT, 0.3)),
    );
  });
}

const sky =
  rect(
    -192,
    -96,
    384,
    192,
    vertical([0, '#0c1630'], [0.3, '#1c3450'], [0.55, '#6a4448'], [0.7, HAZE]),
  ) +
  at(0, -68, starField(384, 56, 40, 9)) +
  times(24, (i) =>
    at(10 + i * 5 + 16 * Math.sin(i * 0.6), 6 - i * 4.2, faded(0.8, farLantern(1.3 - i * 0.02))),
  ) +
  times(7, (i) =>
    at(
      i * 54 - 166,
      -66 + ((i * 23) % 40),
      faded(
        0.55,
        line('M0 0Q-6 50 -30 84', SLATE, 0.6),
        turned(18, scaled(0.3, tailedKite(i % 2 ? RUST : TURQUOISE))),
      ),
    ),
  ) +
  at(0, 22, skyline('#22344a', 2)) +
  rect(-192, 10, 384, 86, vertical([0, HAZE, 0], [0.35, HAZE]));

/** @type {(colour: string) => string} One slope of a roof, with its ridge on the right. */
const slope = (colour) =>
  turned(-90, scales(96, 64, 8, darker(colour, 0.35), colour)) +
  rect(28, -48, 4, 96, lighter(colour, 0.1));

/** @type {(x: number, y: number, lit: boolean) => string} */
const casement = (x, y, lit) =>
  at(
    x,
    y,
    rect(-7, -8, 14, 16, lit ? LAMPLIGHT : '#1c2438', outline(TIMBER, 2)),
    line('M0 -8V8M-7 0H7', TIMBER, 1.2),
  );

const gable =
  path('M-48 64V-36L0 -64L48 -36V64Z', PLASTER) +
  line('M-47 64V-36L0 -63L47 -36V64M-48 -34H48M-48 2H48M-48 36H48M0 -34V64', TIMBER, 3) +
  circle(0, -46, 5, LAMPLIGHT, outline(TIMBER, 2)) +
  times(6, (i) => casement(i % 2 ? 24 : -24, Math.floor(i / 2) * 34 - 16, i % 3 !== 1));

const wall =
  rect(-48, -48, 96, 96, darker(PLASTER, 0.3)) +
  line('M-16 -48V48M16 -48V48M-48 0H48', TIMBER, 3) +
  times(6, (i) => casement(Math.floor(i / 2) * 32 - 32, i % 2 ? 24 : -24, i % 4 < 2));

const sag = (/** @type {number} */ x) => 4 - x ** 2 / 400;
const bunting =
  line('M-80 -12Q0 20 80 -12', TIMBER, 1.2) +
  times(11, (i) => {
    const x = i * 14 - 70;
    return at(
      x,
      sag(x),
      turned(-x / 4, path('M-5.5 0H5.5L0 14Z', [RUST, TURQUOISE, '#8a7440'][i % 3])),
    );
  });

/** @type {Page[]} */
export const SCENERY_PAGES = [
  {
    kind: 'opaque',
    repeat: [16, 4],
    sprites: [sprite('cobbles', 64, 64, scales(64, 64, 8, '#121828', '#20293e'))],
  },
  { kind: 'soft', density: 0.75, sprites: [sprite('sky', 384, 192, sky)] },
  {
    kind: 'opaque',
    sprites: [...series('slope', [64, 96], [RUST, SLATE], slope), sprite('wall', 96, 96, wall)],
  },
  {
    kind: 'flat',
    sprites: [
      sprite('gable', 96, 128, gable),
      sprite('bunting', 160, 40, bunting),
      ...series('kite', [36, 120], [RUST, TURQUOISE], tailedKite),
      sprite('lamp', 28, 40, lantern('#e08a3c')),
    ],
  },
  { kind: 'soft', sprites: [sprite('halo', 48, 48, glow(24, '#ff9d3c'))] },
];

/** @type {(lift: number) => string} */
const wingedLetter = (lift) =>
  mirrored(at(9, 0, turned(lift, path('M0 -3L11 -7L8 2L0 4Z', '#3fc1b0', outline(INK, 1.3))))) +
  rect(-11, -8, 22, 16, '#e0cca0', outline(INK, 1.5)) +
  line('M-11 -8L0 2L11 -8', INK, 1) +
  circle(0, 2, 3, '#c9563a');

/** @type {Page} */
export const CREATURE_PAGE = {
  kind: 'flat',
  density: 1.5,
  sprites: [
    ...series('letter', [44, 28], [-20, 5, 30], wingedLetter),
    sprite(
      'diamond',
      36,
      48,
      diamond('#e0643c'),
      circle(0, -5, 4, GOLD, outline(INK, 1.2)),
      circle(0, -5, 1.5, PAPER),
    ),
  ],
};

/** Tansy's spell cards are fought over a lattice of kites. */
export const CARD_TILE =
  rect(-64, -64, 128, 128, '#0c1824') +
  times(9, (i) =>
    at(
      (i % 3) * 64 - 64,
      Math.floor(i / 3) * 64 - 64,
      path('M0 -32L32 0L0 32L-32 0Z', '#102430', outline('#1a3c44', 1.5)),
      path('M0 -32L32 0H-32L0 32Z', i % 2 ? '#2a1c24' : '#12303a'),
    ),
  );
