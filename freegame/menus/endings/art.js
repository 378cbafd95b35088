/** The endings' pictures, and the figures and credits of staff01.anm. */
import { bossFigure } from '../../art/figures.js';
import {
  crest,
  farLantern,
  glint,
  lantern,
  ridgePath,
  rule,
  scales,
  starField,
} from '../../art/motifs.js';
import {
  GOLD,
  INK,
  PAPER,
  at,
  circle,
  faded,
  glow,
  line,
  mix,
  path,
  rect,
  ring,
  scaled,
  scatter,
  text,
  times,
  turned,
  vertical,
} from '../../art/svg.js';
import { CAST } from '../../cast.js';
import { series, sprite } from '../../tools/atlas.js';

/** @typedef {import('../../art/svg.js').Stop} Stop */

/** How much taller than the screen the staff roll's picture is. */
export const CLIMB = 240;

/** @type {(height: number, ...stops: Stop[]) => string} */
const sky = (height, ...stops) => rect(-320, -height / 2, 640, height, vertical(...stops));

/** @type {(x: number, y: number, width: number, colour: string) => string} */
const cloud = (x, y, width, colour) =>
  rect(x, y, width, 9, colour, { rx: 4.5 }) +
  rect(x + width * 0.3, y + 8, width, 7, colour, { rx: 3.5 });

/** @type {(colour: string, windows: string) => string} The roofs of Wick, standing on y = 0. */
function town(colour, windows) {
  const random = scatter(12);
  return times(15, (i) => {
    const [half, height] = [random(15, 22), i === 11 ? 62 : random(12, 34)];
    const eaves = `M${-half - 8} ${-height - 2}Q${-half / 2} ${-height - 2} 0 ${-height - 17}Q${half / 2} ${-height - 2} ${half + 8} ${-height - 2}L${half} ${3 - height}V2H${-half}V${3 - height}Z`;
    return at(
      i * 45 - 316 + random(-6, 6),
      0,
      path(eaves, colour),
      times(i % 3 ? 2 : 1, (j) => rect(j * 10 - 7, 6 - height, 4, 6, windows, { rx: 1 })),
    );
  });
}

/** @type {(water: string, ripple: string) => string} From y = 0 down. */
const river = (water, ripple) => at(0, 96, scales(640, 160, 16, water, ripple));

/** @type {(count: number, seed: number) => string} Lanterns afloat, larger as they come nearer. */
function afloat(count, seed) {
  const random = scatter(seed);
  return times(count, (i) => {
    const size = 0.3 + (0.45 * i) / count;
    return at(
      random(-300, 300),
      2 + (46 * i) / count,
      scaled(size, glow(32, '#ff9d3c', 0.5), lantern()),
    );
  });
}

/** @type {(count: number, colour: string) => string} The stars' paths round the pole. */
function starTrails(count, colour) {
  const random = scatter(7);
  return times(count, (i) => {
    const r = 40 + (i * 420) / count;
    const arc = random(0.3, 0.9);
    const end = `${(r * Math.cos(arc)).toFixed(1)} ${(r * Math.sin(arc)).toFixed(1)}`;
    return turned(
      random(0, 360),
      line(`M${r} 0A${r} ${r} 0 0 1 ${end}`, colour, 0.9),
      circle(r, 0, 1.3, '#d5dbff'),
    );
  });
}

const poleStar =
  glow(84, '#c9b8ff', 0.7) +
  faded(0.6, crest(34, 8, '#d9ccff')) +
  turned(45, glint(15, '#d9ccff')) +
  glint(29, PAPER);

/** The engine writes four lines from y = 400. */
const textBand = rect(-320, 142, 640, 98, INK) + at(0, 142, rule(640, mix(GOLD, INK, 0.25)));

const dawn =
  sky(480, [0, '#4a5490'], [0.3, '#b083a8'], [0.52, '#ffc9a0'], [0.62, '#ffe9c0']) +
  at(
    150,
    6,
    circle(0, 0, 58, '#fff4d8'),
    faded(0.5, ring(70, '#fff4d8', 2), ring(86, '#fff4d8', 1)),
  ) +
  cloud(20, -44, 120, '#f6b4a4') +
  cloud(170, -96, 100, '#d89aac') +
  cloud(-290, -140, 130, '#9a7cac') +
  times(22, (i) =>
    at(
      20 + i * 9 + 40 * Math.sin(i * 1.3),
      -110 - i * 5.5,
      faded(0.5, scaled(0.3 - i * 0.006, lantern('#d8c0c0'))),
    ),
  ) +
  at(0, 50, path(ridgePath(640, 56, 4, 11), '#c08ca0')) +
  at(0, 66, path(ridgePath(640, 30, 7, 4), '#94709a')) +
  at(0, 84, town('#54446e', '#3c3258'), river('#6c5c94', '#d8a4ac'));

const homecoming =
  sky(480, [0, '#0c1030'], [0.35, '#22246a'], [0.62, '#6a4a8c']) +
  at(0, -120, starField(640, 240, 130, 5)) +
  at(170, -150, faded(0.4, crest(150, 16, '#b8904c')), faded(0.6, glint(8, '#d9ccff'))) +
  at(0, 50, path(ridgePath(640, 56, 4, 11), '#34306c')) +
  times(40, (i) =>
    at(176 - i * 3.4 + (14 + i) * Math.sin(i * 2.1), -124 + i * 4.6, farLantern(1 + i * 0.05)),
  ) +
  at(0, 66, path(ridgePath(640, 30, 7, 4), '#252456')) +
  at(0, 84, town('#121436', '#ffc46a'), river('#0d1c3c', '#24447a'), afloat(9, 3));

const pole =
  sky(480, [0, '#07061a'], [0.4, '#1c1648'], [0.62, '#4c3a84']) +
  at(140, -120, starTrails(70, '#5a54a4'), poleStar) +
  at(0, 50, path(ridgePath(640, 56, 4, 11), '#2a2460')) +
  at(0, 66, path(ridgePath(640, 30, 7, 4), '#1c1a48')) +
  at(0, 84, town('#0e0e2c', '#ffc46a'), river('#100f34', '#37347c'), afloat(7, 9));

/** By the last letter of an ending's name. */
export const PICTURES = Object.fromEntries(
  Object.entries({ a: dawn, b: homecoming, c: pole }).map(([kind, scene]) => [
    kind,
    sprite('picture', 640, 480, scene, textBand),
  ]),
);

export const STAFF_PICTURE = sprite(
  'picture',
  640,
  480 + CLIMB,
  sky(480 + CLIMB, [0, '#07061a'], [0.5, '#161644'], [0.88, '#4a3c74']),
  at(0, -60, faded(0.7, starField(640, 600, 110, 15))),
  at(0, -230, starTrails(40, '#2c2a66'), poleStar),
  at(0, 270, path(ridgePath(640, 56, 4, 11), '#2b2b60')),
  at(0, 300, town('#121436', '#ffc46a'), river('#0d1c3c', '#24447a'), afloat(7, 6)),
);

const { wren, umber, flint, tallow, pin, vesper, sorrel, brine } = CAST;
export const FIGURES = [wren, umber, flint, tallow, pin, vesper, sorrel, brine];

/** A role, and who or what filled it. */
export const CREDITS = [
  ['Story, pictures and music', 'The THO8 Web project'], // this font's zero looks like a small o
  ['Titles, by Friedrich Althausen', 'Vollkorn'],
  ['Figures, by Tyler Finck', 'League Mono'],
  ['After the rules of a game by', 'Team Shanghai Alice'],
  ['Thank you for playing', 'Lantern Tide'],
];

/** @type {(credit: string[]) => string} */
const credit = ([role = '', name = '']) =>
  at(0, -27, text(role, { size: 18, face: 'italic' })) +
  at(0, -6, rule(240)) +
  at(0, 20, text(name, { size: 28, fill: GOLD, edge: 3 }));

/** @type {import('../../tools/atlas.js').Page[]} */
export const STAFF_PAGES = [
  {
    kind: 'flat',
    sprites: series('figure', [150, 160], FIGURES, (one) => scaled(1.65, bossFigure(one, 0.2))),
  },
  { kind: 'flat', sprites: series('credit', [310, 80], CREDITS, credit) },
];
