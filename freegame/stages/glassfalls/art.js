/** The Glassfalls: a gorge of ice columns below a waterfall that stopped, under the aurora. */
import { ridgePath, starField } from '../../art/motifs.js';
import {
  INK,
  PAPER,
  around,
  at,
  circle,
  ellipse,
  faded,
  lighter,
  line,
  mirrored,
  mix,
  outline,
  path,
  radial,
  rect,
  scaled,
  scatter,
  times,
  turned,
  vertical,
} from '../../art/svg.js';
import { series, sprite } from '../../tools/atlas.js';

const FROST = '#1c2c5c';
const NAVY = '#0a1233';
const ICE = '#3a6aa4';
const VIOLET = '#3a3280';

/** The fall, as tiers of icicles that widen towards the bottom. */
function waterfall() {
  const random = scatter(8);
  return times(4, (i) => {
    const tier = 3 - i;
    const count = 7 + tier * 4;
    return times(count, (j) => {
      const [x, top] = [(j - count / 2) * 7, -58 + tier * 26 + random(0, 5)];
      const colour = mix(j % 2 ? '#2f5890' : '#4678ac', FROST, tier * 0.2);
      return path(
        `M${x} ${top + 4}q3.5 -8 7 0v24l-3.5 ${random(10, 26)}L${x} ${top + 28}Z`,
        colour,
      );
    });
  });
}

const cliffs =
  at(0, -34, path(ridgePath(420, 44, 5, 3), '#171f4e')) +
  waterfall() +
  mirrored(
    path('M24 -56L52 -70L84 -58L130 -84L168 -66L210 -92V90H74L60 20L44 -2L38 -30Z', '#111942'),
    path(
      'M24 -56L52 -70L84 -58L130 -84L168 -66L210 -92V-78L170 -56L128 -72L86 -48L54 -60Z',
      VIOLET,
    ),
  );

/** @type {(colour: string, wave: number, lift: number) => string} It tiles sideways. */
const curtain = (colour, wave, lift) =>
  times(128, (i) => {
    const turn = (2 * Math.PI * i) / 128;
    const hem = lift + 13 * Math.sin(turn * wave) + 6 * Math.sin(turn * 3 + 1);
    const height = 52 + 12 * Math.sin(turn * 17) + 8 * Math.sin(turn * 29);
    const rays = vertical([0, colour, 0], [0.85, colour, 0.7], [1, colour, 0]);
    return rect(-128 + i * 2, hem - height, 2, height, rays);
  });

/** @type {(seed: number) => string} A cluster of columns, lit from the left. */
function columns(seed) {
  const random = scatter(seed);
  return times(6, (i) => {
    const [x, half, top] = [random(-26, 26), random(8, 13), -94 + i * 24 + random(0, 10)];
    const colour = mix(VIOLET, ICE, random(0.2, 1));
    const neck = top + half * 1.8;
    return at(
      x,
      0,
      path(`M${-half} 96V${neck}L0 ${top}L${half} ${neck}V96Z`, mix(colour, NAVY, 0.6)),
      path(`M${-half} 96V${neck}L0 ${top}L2 ${neck + 5}V96Z`, mix(colour, NAVY, 0.2)),
      path(`M${-half} ${neck}L0 ${top}L2 ${neck + 5}Z`, lighter(colour, 0.15)),
    );
  });
}

/** Plates of ice that meet along the same points at opposite edges, so that they tile. */
const sheet =
  rect(-64, -64, 128, 128, '#0e1a40') +
  path('M-20 -64L-8 -22L-64 -10V-64ZM30 16L64 -10V64H-20Z', '#11204c') +
  path('M-8 -22L30 16L-26 30Z', '#171f52') +
  line('M-20 -64L-8 -22L30 16L-20 64M-64 -10L-8 -22L-26 30L30 16L64 -10', '#244078', 1.2) +
  line('M-8 -22L34 -40L64 -10M34 -40L-20 -64M-64 -10L-26 30L-20 64', '#1a2f62', 1);

const FISH = 'M0 17C11 9 8 -4 2 -9L9 -18L0 -14L-9 -18L-2 -9C-8 -4 -11 9 0 17Z';

/** @type {(colour: string, width: number) => string} A snowflake, 26 across. */
const snowflake = (colour, width) => around(6, line('M0 0V-12M-4 -10L0 -6.5L4 -10', colour, width));

/** @type {import('../../tools/atlas.js').Page[]} */
export const GORGE_PAGES = [
  { kind: 'opaque', repeat: [6, 2], sprites: [sprite('ice_sheet', 128, 128, sheet)] },
  {
    kind: 'opaque',
    sprites: [
      sprite(
        'falls',
        416,
        224,
        rect(-208, -112, 416, 224, NAVY),
        at(0, -80, faded(0.6, starField(416, 64, 50, 9))),
        at(0, 14, cliffs),
        rect(-208, 22, 416, 90, vertical([0, FROST, 0], [0.55, FROST])),
      ),
    ],
  },
  {
    kind: 'soft',
    density: 0.5,
    sprites: [sprite('aurora', 256, 112, curtain('#7a4cff', 2, 8), curtain('#2fe0b0', 1, 32))],
  },
  {
    kind: 'flat',
    sprites: [
      ...series('columns', [80, 192], [3, 7], columns),
      sprite('caught_fish', 24, 40, path(FISH, '#5a3a62'), circle(3, 9, 1.5, NAVY)),
    ],
  },
  {
    kind: 'soft',
    sprites: [
      sprite('sheen', 48, 24, ellipse(0, 0, 24, 12, radial([0, '#ffffff'], [1, '#ffffff', 0]))),
    ],
  },
];

/** @type {(flick: number) => string} A paper salmon, swimming down the page. */
const salmon = (flick) =>
  turned(
    flick * 7,
    mirrored(path(`M5 6L15 ${-2 + flick * 3}L6 0Z`, '#9a8cff', outline(INK, 1.5))),
    path(FISH, '#f08a78', outline(INK, 1.8)),
    path('M0 17C7 12 8 7 7 4Q0 8 -7 4C-8 7 -7 12 0 17Z', PAPER),
    line('M-4 0L0 2L4 0M-2.5 -5L0 -3L2.5 -5', PAPER, 1),
    mirrored(circle(3, 10, 1.2, INK)),
  );

/** @type {import('../../tools/atlas.js').Page} */
export const CREATURE_PAGE = {
  kind: 'flat',
  density: 1.5,
  sprites: [
    ...series('salmon_frame', [36, 40], [-1, 0, 1], salmon),
    sprite('snowflake', 30, 30, snowflake(INK, 4.5), snowflake('#7fa8e8', 2), circle(0, 0, 3, ICE)),
  ],
};

/** Rime's spell cards are fought over this tile. */
export const CARD_TILE =
  rect(-64, -64, 128, 128, '#0b1030') +
  scaled(3, snowflake('#18224e', 0.8)) +
  around(4, at(64, 64, scaled(3, snowflake('#1e1a4c', 0.8)))) +
  around(4, at(64, 0, snowflake('#141c44', 1.5)));
