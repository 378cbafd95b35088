/** Items and effects. Effects are white, so that scripts and the engine can colour them. */
import { crest, flame, glint, lantern } from '../art/motifs.js';
import {
  GOLD,
  INK,
  PAPER,
  around,
  at,
  circle,
  faded,
  glow,
  horizontal,
  line,
  outline,
  path,
  petalPath,
  radial,
  rect,
  ring,
  scaled,
  starPath,
  text,
} from '../art/svg.js';
import { numbered, series, sprite } from '../tools/atlas.js';

const WHITE = '#ffffff';
const POWER = '#e0402f';
const POINT = '#2f62e0';
const BOMB = '#23a058';
const LIFE = '#d63fb0';

/** @type {(half: number, colour: string, sign: string) => string} Square, so as not to look like a bullet. */
const tile = (half, colour, sign) =>
  rect(-half, -half, half * 2, half * 2, colour, { rx: 1.5, ...outline(INK, 2.6) }) +
  rect(-half, -half, half * 2, half * 2, 'none', { rx: 1.5, ...outline(PAPER, 0.9) }) +
  sign;

/** @type {(letter: string, size: number) => string} */
const sign = (letter, size) => text(letter, { size, face: 'mono', edge: 0 });

const ITEMS = [
  tile(5, POWER, sign('P', 9)),
  tile(5, POINT, glint(4.4, PAPER)),
  tile(7.5, POWER, sign('P', 14)),
  tile(7.5, BOMB, at(0, 1, scaled(0.6, flame(GOLD)))),
  tile(7.5, '#d99a1a', sign('F', 14)),
  tile(7.5, LIFE, scaled(0.42, lantern())),
  faded(0.7, glint(5, '#c8ffd8')),
  faded(0.85, path('M0 -5L3.5 0L0 5L-3.5 0Z', '#8a6ad8', outline('#e6d8ff', 1))),
  faded(0.8, tile(3.5, POINT, glint(3, PAPER))),
  faded(0.7, glint(5, '#ffe9b0')),
];
const ARROW_COLOURS = [POWER, POINT, POWER, BOMB, GOLD, LIFE, '#5a8a68', '#8a6ad8', POINT, GOLD];

/** @type {(number: number, name: string, repeats: number, svg: string) => import('../tools/atlas.js').Page} */
const ringBand = (number, name, repeats, svg) => ({
  kind: 'soft',
  density: 2,
  repeat: [1, repeats],
  sprites: numbered(number, sprite(name, 16, 32, svg)),
});

const rails = line('M-6.5 -16V16M6.5 -16V16', WHITE, 0.7);

/** @type {import('../tools/atlas.js').Page[]} Sprites 172 to 224. */
export const EFFECT_PAGES = [
  {
    kind: 'flat',
    density: 2,
    sprites: [
      ...numbered(172, ...series('item', [18, 18], ITEMS, String)),
      ...numbered(
        182,
        ...series('item_arrow', [16, 16], ARROW_COLOURS, (colour) =>
          path('M0 -5L6 4H-6Z', colour, outline(PAPER, 1.5)),
        ),
      ),
      sprite(
        'focus_mark',
        64,
        64,
        faded(
          0.55,
          around(4, line('M-12 -24A27 27 0 0 1 12 -24', WHITE, 1), at(0, -27, glint(4, WHITE))),
          around(8, circle(0, -17, 0.9, WHITE)),
        ),
        circle(0, 0, 4.2, '#ff3d5a', outline(INK, 1.4)),
        circle(0, 0, 2.7, WHITE),
      ),
      sprite('aura', 48, 48, crest(23, 6, WHITE), ring(22, WHITE, 1)),
      sprite('scrap', 10, 16, path(petalPath(-7, 7, 8), WHITE)),
    ],
  },
  {
    kind: 'soft',
    sprites: [
      sprite('glow', 32, 32, glow(16, WHITE)),
      sprite('glint', 24, 24, glow(9, WHITE, 0.7), glint(12, WHITE)),
      sprite(
        'shock',
        64,
        64,
        circle(
          0,
          0,
          31,
          radial([0.55, WHITE, 0], [0.9, WHITE, 0.55], [0.95, WHITE], [1, WHITE, 0]),
        ),
      ),
      sprite(
        'burst',
        64,
        64,
        glow(24, WHITE),
        around(12, path(petalPath(14, 31, 4), WHITE)),
        path(starPath(6, 18, 6), WHITE),
      ),
      sprite(
        'lamplight',
        128,
        128,
        rect(-64, -64, 128, 128, radial([0.55, '#000000', 0], [0.97, '#000000', 1])),
      ),
    ],
  },
  { kind: 'flat', sprites: [sprite('seal', 160, 160, crest(78, 12, WHITE))] },
  // The engine swaps sprite 221 for 222 once a card can no longer be captured.
  ringBand(
    221,
    'card_band',
    24,
    rails +
      path('M0 -13L4.5 0L0 13L-4.5 0Z', 'none', outline(WHITE, 0.9)) +
      circle(0, 0, 1.6, WHITE),
  ),
  ringBand(222, 'failed_band', 24, line('M0 -9V9', WHITE, 6)),
  ringBand(
    223,
    'light_band',
    1,
    rect(-8, -16, 16, 32, horizontal([0, WHITE, 0], [0.5, WHITE], [1, WHITE, 0])),
  ),
  ringBand(
    224,
    'woven_band',
    12,
    rails +
      rect(-6.5, -16, 13, 32, WHITE, { opacity: 0.25 }) +
      line('M-6 -16L6 0L-6 16M6 -16L-6 0L6 16', WHITE, 1),
  ),
];
