/** The Pole: star trails round an empty centre, over a floor of cloud. */
import { glint, lantern, scales } from '../../art/motifs.js';
import {
  GOLD,
  INK,
  PAPER,
  around,
  at,
  circle,
  ellipse,
  glow,
  horizontal,
  lighter,
  line,
  mirrored,
  outline,
  path,
  radial,
  rect,
  ring,
  scaled,
  scatter,
  starPath,
  times,
  turned,
} from '../../art/svg.js';
import { sprite } from '../../tools/atlas.js';

const VOID = '#05040e';
const LILAC = '#8a70d0';
const SILVER = '#9aa4c8';

/** @type {(r: number, degrees: number) => string} Path data for an arc that starts at the top. */
const arcPath = (r, degrees) =>
  `M0 ${-r}A${r} ${r} 0 0 1 ${r * Math.sin((degrees * Math.PI) / 180)} ${-r * Math.cos((degrees * Math.PI) / 180)}`;

function trails() {
  const random = scatter(7);
  return times(44, (i) =>
    turned(
      i * 137.5,
      line(arcPath(84 + i * 1.68, random(25, 75)), i % 3 ? LILAC : SILVER, random(0.7, 1.5)),
    ),
  );
}

const cloud = [
  [-38, 12, 17],
  [36, 12, 19],
  [-12, 0, 25],
  [14, 10, 20],
]
  .map(([x, y, r]) =>
    at(
      x,
      y,
      circle(0, 0, r, '#1c1638'),
      ring(r - 1, '#4c3e86', 1.4),
      ring(r * 0.6, '#322860', 1.2),
    ),
  )
  .join('');

/** @type {(r: number, points: number, colour: string) => string} A folded star in a mask. */
const foldedStar = (r, points, colour) =>
  path(starPath(points, r, r * 0.5), colour, outline(INK, 2)) +
  around(points, path(`M0 0V${-r}L${r * 0.22} ${-r * 0.42}Z`, lighter(colour, 0.45))) +
  scaled(
    r / 15,
    path('M0 -5C6 -5 6 2 0 6.5C-6 2 -6 -5 0 -5Z', PAPER, outline(INK, 1.5)),
    mirrored(line('M1.2 0Q2.4 1 3.4 -0.4', INK, 0.9)),
  );

const fleece = around(9, circle(0, -10, 6.5, '#e4e8ff', outline(INK, 2))) + circle(0, 0, 12, PAPER);

/** @type {import('../../tools/atlas.js').Page[]} */
export const SCENERY_PAGES = [
  { kind: 'flat', sprites: [sprite('trails', 320, 320, trails())] },
  {
    kind: 'soft',
    sprites: [
      sprite(
        'night',
        64,
        64,
        rect(-32, -32, 64, 64, radial([0, '#000000'], [0.12, VOID], [0.3, '#231a4c'], [1, VOID])),
      ),
      sprite('halo', 32, 32, glow(16, '#ff9d3c')),
      sprite(
        'corona',
        16,
        16,
        rect(-8, -8, 16, 16, horizontal([0, LILAC, 0], [0.5, '#d8d0ff'], [1, LILAC, 0])),
      ),
    ],
  },
  {
    kind: 'flat',
    density: 1.5,
    sprites: [sprite('cloud', 116, 66, cloud), sprite('wish', 26, 38, lantern())],
  },
];

/** @type {import('../../tools/atlas.js').Page[]} The lesser enemies, and the parts of cards. */
export const STAR_PAGES = [
  {
    kind: 'flat',
    density: 1.5,
    sprites: [
      sprite('silver', 34, 34, foldedStar(15, 6, '#7f8cd8')),
      sprite('gold', 34, 34, foldedStar(15, 4, '#e8a93a')),
      sprite('great', 62, 62, foldedStar(29, 8, '#9a6fe0')),
      sprite(
        'sheep',
        40,
        42,
        mirrored(line('M6 12V19', '#8a80b8', 3)),
        fleece,
        mirrored(circle(8, -3, 3.5, GOLD, outline(INK, 1.5))),
        ellipse(0, 1, 6, 8, '#3a3060'),
        mirrored(line('M1.5 0Q2.8 1.2 4 0', PAPER, 1)),
      ),
    ],
  },
];

/** Meridian's backdrop, and Lodestar's. */
export const CARD_BACKDROPS = [
  { tile: scales(128, 128, 32, '#0a0c28', '#1a2058'), colour: '#e8b04a', petals: 12 },
  {
    tile:
      rect(-64, -64, 128, 128, '#080614') +
      line('M-64 -64L64 64M64 -64L-64 64', '#191432', 1) +
      glint(30, '#1e1840') +
      around(4, at(64, 64, glint(18, '#281e50')), at(64, 0, ring(10, '#1e1840', 1))),
    colour: '#a890f0',
    petals: 8,
  },
];
