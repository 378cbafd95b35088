/** The sprites of a team's playerNN.anm. Shots point right, and are pale so as not to pass for bullets. */
import { playerFigure } from '../art/figures.js';
import { crescent, crest, flame, glint, lantern } from '../art/motifs.js';
import {
  PAPER,
  around,
  at,
  circle,
  glow,
  horizontal,
  lighter,
  line,
  mirrored,
  path,
  petalPath,
  ring,
  scaled,
  turned,
  vertical,
  rect,
} from '../art/svg.js';
import { CAST, PROPS } from '../cast.js';
import { series, sprite } from '../tools/atlas.js';

/** @typedef {import('../art/figures.js').Character} Character */

/**
 * @typedef {object} Team
 * @property {Character} lamplighter
 * @property {Character} shade
 * @property {[string, string]} portraits the names that the engine gives their face files
 * @property {string} sideShot the lamplighter's second shot, pointing up, within 24 by 24
 * @property {string} familiar what flies beside the shade, within 28 by 36
 * @property {string} familiarShot pointing up, within 24 by 24
 */

const bird = mirrored(path('M0 -4L11 6L2 4L0 10Z', '#ffb27a'), path('M0 -10L3 2L0 10Z', PAPER));

const owl =
  mirrored(
    path('M3 -4Q14 -10 13 4Q8 8 3 6Z', '#8a66d8'),
    path('M0 -9L7 -13L7 4L0 13Z', '#5b3fa8'),
  ) + mirrored(circle(3.2, -4, 3.2, PAPER), circle(3.2, -4, 1.5, '#2a1a55'));

/** @type {Team[]} */
export const TEAMS = [
  {
    lamplighter: CAST.wren,
    shade: CAST.umber,
    portraits: ['rm', 'yk'],
    sideShot: bird,
    familiar: owl,
    familiarShot: turned(135, crescent('#d0b0ff')),
  },
  {
    lamplighter: CAST.flint,
    shade: CAST.tallow,
    portraits: ['mr', 'al'],
    sideShot: scaled(0.7, PROPS.rocket),
    familiar: PROPS.candle,
    familiarShot: flame('#7fe3ff'),
  },
  {
    lamplighter: CAST.pin,
    shade: CAST.vesper,
    portraits: ['sk', 'rs'],
    sideShot:
      path('M0 -12L3 -3L1 -1V6H-1V-1L-3 -3Z', '#b8f4f0') + at(0, 8.5, ring(2.2, '#b8f4f0', 1.4)),
    familiar: scaled(0.72, PROPS.bell),
    familiarShot: line('M-9 -2Q0 -12 9 -2M-6 3Q0 -4 6 3M-3 8Q0 4 3 8', '#ff9ab5', 2),
  },
  {
    lamplighter: CAST.sorrel,
    shade: CAST.brine,
    portraits: ['ym', 'yy'],
    sideShot: path('M-11 6Q0 -22 11 6Q0 -6 -11 6Z', '#b8f5c0'),
    familiar: scaled(0.8, PROPS.fish),
    familiarShot: scaled(0.68, PROPS.fish),
  },
];

/** @type {(name: string, character: Character) => import('../tools/atlas.js').Sprite[]} */
const poses = (name, character) => [
  ...series(name, [32, 48], [0, 0.25, 0.5, 0.75], (phase) => playerFigure(character, phase, 0)),
  ...series(`${name}_banking`, [32, 48], [0, 0.5], (phase) => playerFigure(character, phase, 1)),
];

/** @type {(name: string, character: Character) => import('../tools/atlas.js').Sprite} */
const streak = (name, { accent }) =>
  sprite(
    name,
    48,
    12,
    path('M23 0Q14 -9 -24 0Q14 9 23 0Z', horizontal([0, accent, 0], [0.6, accent])),
    path('M21 0Q14 -4 -6 0Q14 4 21 0Z', lighter(accent, 0.8)),
  );

/** @type {(team: Team) => import('../tools/atlas.js').Page[]} */
export function teamPages({ lamplighter, shade, sideShot, familiar, familiarShot }) {
  const white = '#ffffff';
  return [
    {
      kind: 'flat',
      density: 2,
      sprites: [
        ...poses('lamplighter', lamplighter),
        ...poses('shade', shade),
        streak('shot', lamplighter),
        streak('shade_shot', shade),
        sprite('side_shot', 26, 26, turned(90, sideShot)),
        sprite('familiar_shot', 26, 26, turned(90, familiarShot)),
        sprite('familiar', 28, 36, familiar),
        sprite('lantern', 28, 38, lantern(lamplighter.accent)),
      ],
    },
    {
      kind: 'soft',
      sprites: [
        sprite('hit', 32, 32, glow(14, lamplighter.accent), glint(11, PAPER)),
        sprite('bloom', 64, 64, glow(26, white), around(16, path(petalPath(12, 31, 4), white))),
        sprite('emblem', 64, 64, crest(31, 8, white)),
        sprite(
          'beam',
          64,
          16,
          rect(-32, -8, 64, 16, vertical([0, white, 0], [0.5, white], [1, white, 0]), {
            rx: 4,
            ry: 8,
          }),
        ),
      ],
    },
  ];
}
