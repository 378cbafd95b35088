/** The Bellstair: steps that climb through bronze arches, towards a clock as big as the moon. */
import { crest, flame } from '../../art/motifs.js';
import {
  GOLD,
  INK,
  PAPER,
  around,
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
  petalPath,
  rect,
  ring,
  scaled,
  times,
  turned,
  vertical,
} from '../../art/svg.js';
import { series, sprite } from '../../tools/atlas.js';

const HAZE = '#16332f';
const BRONZE = '#6b4c22';
const VERDIGRIS = '#24604f';
const STONE = '#141d1f';

/** @type {(metal: string, band: string) => string} A bell, 40 wide and 46 tall. */
const bell = (metal, band) =>
  circle(0, 18, 4, darker(metal, 0.3), outline(INK, 1.5)) +
  at(0, -18, ring(3, metal, 2)) +
  path('M0 -17C14 -17 10 4 19 13V16H-19V13C-10 4 -14 -17 0 -17Z', metal, outline(INK, 2)) +
  path('M0 -17C14 -17 10 4 19 13V16H7C5 4 8 -12 0 -17Z', darker(metal, 0.3)) +
  line('M-14 9H14M-9 -9H9', band, 2);

const arch =
  mirrored(
    path('M0 -108C40 -92 112 -84 118 -6H96C92 -62 40 -70 0 -88Z', BRONZE, outline(INK, 2)),
    line('M0 -98C40 -81 102 -73 107 -6', VERDIGRIS, 5),
    times(6, (i) =>
      at(0, 4, turned(16 + i * 13, path(petalPath(101 + i * 2, 115 + i * 2, 9), VERDIGRIS))),
    ),
    rect(97, -6, 20, 118, darker(BRONZE, 0.3), outline(INK, 2)),
    rect(97, -6, 6, 118, BRONZE),
    times(6, (i) => at(109, 14 + i * 16, path('M0 -6L4 0L0 6L-4 0Z', VERDIGRIS))),
    rect(92, -10, 30, 9, BRONZE, outline(INK, 2)),
    rect(92, 104, 30, 16, VERDIGRIS, outline(INK, 2)),
    line('M44 -71V-58M74 -54V-38', darker(BRONZE, 0.2), 1.5),
    at(44, -48, scaled(0.55, bell(BRONZE, VERDIGRIS))),
    at(74, -30, scaled(0.42, bell(BRONZE, VERDIGRIS))),
  ) +
  at(0, -68, bell(lighter(BRONZE, 0.08), VERDIGRIS)) +
  at(0, -102, circle(0, 0, 15, darker(BRONZE, 0.5), outline(INK, 2)), crest(14, 6, '#94703a'));

const tread =
  rect(-128, -16, 256, 32, STONE) +
  times(8, (i) => rect(-128 + i * 32, -16, 1.5, 32, '#0c1214')) +
  rect(-44, -16, 88, 32, '#16352f') +
  mirrored(rect(40, -16, 4, 32, darker(BRONZE, 0.25))) +
  rect(-128, 11, 256, 5, '#35392c');

const riser =
  rect(-128, -8, 256, 16, '#0a0f12') +
  times(16, (i) => at(-120 + i * 16, 0, path('M0 -5L6 0L0 5L-6 0Z', '#1c2621'))) +
  rect(-44, -8, 88, 16, '#0d211f') +
  times(5, (i) => at(-32 + i * 16, 0, path('M0 -5L6 0L0 5L-6 0Z', darker(BRONZE, 0.4)))) +
  mirrored(rect(40, -8, 4, 16, darker(BRONZE, 0.5)));

const belfry =
  path('M-22 96V-30L-28 -34L0 -94L28 -34L22 -30V96Z', '#0a1516') +
  path('M0 -94L28 -34H4Z', '#163a35') +
  path('M-12 14V-10Q0 -32 12 -10V14Z', '#5c4420') +
  at(0, 0, scaled(0.45, bell('#0a1516', '#0a1516'))) +
  times(3, (i) => rect(-24, 22 + i * 26, 48, 3, '#163a35'));

const brazier =
  path('M-9 32L-3 24V4L-11 -6H11L3 4V24L9 32Z', darker(BRONZE, 0.2), outline(INK, 1.5)) +
  at(0, -15, faded(0.75, flame('#2f9c7c')));

const DIAL = '#3f6450';
const dial =
  circle(0, 0, 110, '#1f3f37') +
  ring(108, DIAL, 3) +
  ring(80, DIAL, 1.5) +
  around(60, rect(-0.5, -106, 1, 5, DIAL)) +
  around(12, path(petalPath(82, 101, 9), '#6d6a3c')) +
  crest(76, 12, DIAL);

/** @type {import('../../tools/atlas.js').Page[]} */
export const STAIR_PAGES = [
  {
    kind: 'opaque',
    sprites: [sprite('tread', 256, 32, tread), sprite('riser', 256, 16, riser)],
  },
  {
    kind: 'flat',
    sprites: [
      sprite('arch', 250, 240, arch),
      sprite('belfry', 58, 192, belfry),
      sprite('brazier', 26, 66, brazier),
    ],
  },
  { kind: 'flat', sprites: [sprite('dial', 224, 224, dial)] },
  {
    kind: 'soft',
    sprites: [
      sprite(
        'dusk',
        8,
        96,
        rect(-4, -48, 8, 96, vertical([0, '#081416'], [0.22, HAZE], [0.5, HAZE], [1, '#060c0e'])),
      ),
      sprite('ghost_light', 32, 32, glow(16, '#3fc79c')),
    ],
  },
];

/** @type {(spread: number) => string} A bat folded from paper, with a bell for a body. */
const bat = (spread) =>
  mirrored(
    turned(
      spread * 24,
      path('M3 -5L12 -11L20 -3Q15 -3 14 3Q9 0 5 5Z', '#4fb89a', outline(INK, 1.5)),
      path('M3 -5L12 -11L9 0Z', '#a6e6d0'),
    ),
    path('M1 -8L6 -14L6 -5Z', GOLD, outline(INK, 1.2)),
  ) +
  scaled(0.5, bell(GOLD, PAPER)) +
  mirrored(circle(2.4, -1, 1.2, INK));

/** @type {import('../../tools/atlas.js').Page} */
export const CREATURE_PAGE = {
  kind: 'flat',
  density: 1.5,
  sprites: [
    ...series('bat_frame', [44, 36], [-1, 0, 1], bat),
    sprite('handbell', 28, 32, scaled(0.64, bell('#c99a48', '#4fb89a'))),
  ],
};

const TILE_LINE = '#2a2a1a';

/** Carillon's spell cards are fought over this tile. */
export const CARD_TILE =
  rect(-64, -64, 128, 128, '#0b1413') +
  times(9, (i) =>
    at(
      ((i % 3) - 1) * 64,
      (Math.floor(i / 3) - 1) * 64,
      ring(45, '#122823', 2),
      scaled(0.6, bell(TILE_LINE, '#0b1413')),
    ),
  );
