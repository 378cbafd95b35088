/** The Orrery: brass rings and wheels over a star chart. */
import { crescent, glint } from '../../art/motifs.js';
import {
  INK,
  around,
  at,
  circle,
  clipped,
  darker,
  glow,
  lighter,
  line,
  outline,
  path,
  petalPath,
  rect,
  ring,
  scaled,
  scatter,
  starPath,
  times,
  turned,
} from '../../art/svg.js';
import { sprite } from '../../tools/atlas.js';

const DEEP = '#0c1448';
const CHART = '#22348a';
const BRASS = '#96702e';
const BRIGHT_BRASS = '#f0b848';

/** @type {(r: number, teeth: number, spokes: number, metal: string) => string} */
function cog(r, teeth, spokes, metal) {
  const half = (r * 1.5) / teeth;
  const tooth = `M${-half * 1.2} ${-r * 0.82}L${-half * 0.6} ${-r}H${half * 0.6}L${half * 1.2} ${-r * 0.82}Z`;
  const edge = darker(metal, 0.7);
  return (
    around(teeth, path(tooth, metal, outline(edge, 1.6))) +
    around(
      spokes,
      path(petalPath(0, r * 0.86, r * 0.26), darker(metal, 0.25), outline(edge, 1.6)),
    ) +
    ring(r * 0.76, edge, r * 0.22) +
    ring(r * 0.77, metal, r * 0.19) +
    ring(r * 0.76, darker(metal, 0.35), r * 0.03) +
    circle(0, 0, r * 0.22, metal, outline(edge, 2)) +
    circle(0, 0, r * 0.09, edge)
  );
}

/** @type {(r: number, colour: string) => string} */
const planet = (r, colour) =>
  circle(0, 0, r, darker(colour, 0.45), outline(INK, 2)) +
  clipped(
    `M0 ${-r}A${r} ${r} 0 0 1 0 ${r}A${r} ${r} 0 0 1 0 ${-r}Z`,
    circle(-r * 0.25, -r * 0.25, r, colour),
    times(3, (i) =>
      line(
        `M${-r} ${(i - 1.2) * r * 0.5}q${r} ${r * 0.4} ${r * 2} 0`,
        lighter(colour, 0.25),
        r / 7,
      ),
    ),
  );

/** @type {(r: number, colour: string) => string} */
const ringedPlanet = (r, colour) =>
  turned(
    -20,
    planet(r, colour),
    ...[INK, lighter(colour, 0.3)].map((band, i) =>
      line(
        `M${-r} ${-r * 0.25}C${-r * 3} ${r * 0.7} ${r * 3} ${r * 0.7} ${r} ${-r * 0.25}`,
        band,
        r / (3 + i * 2),
      ),
    ),
  );

const dial =
  ring(116, darker(BRASS, 0.7), 20) +
  ring(116, BRASS, 17) +
  ring(115, '#1a2670', 10) +
  around(72, line('M0 -120V-117', BRASS, 1)) +
  around(12, at(0, -115, glint(5, lighter(BRASS, 0.2)))) +
  turned(15, around(12, line('M0 -121V-109', BRASS, 2)));

const track =
  ring(84, darker(BRASS, 0.6), 4) +
  ring(84, BRASS, 2.4) +
  line('M0 0V-84', darker(BRASS, 0.2), 2.4) +
  at(0, -84, planet(10, '#4a78b0')) +
  circle(0, 84, 3.5, BRASS);

/** @type {(ground: string, ink: string) => string} A tile of a star chart, 128 square. */
function chart(ground, ink) {
  const random = scatter(6);
  const stars = [0, 1, 2, 3, 4].map((i) => [i * 22 - 44 + random(-6, 6), random(-46, 46)]);
  return (
    rect(-64, -64, 128, 128, ground) +
    line('M-64 0H64M0 -64V64', darker(ink, 0.3), 1) +
    around(4, at(64, 64, ring(64, darker(ink, 0.2), 1), ring(18, ink, 1))) +
    line(`M${stars.join('L')}`, ink, 1) +
    stars.map(([x, y]) => at(x, y, glint(5, ink))).join('')
  );
}

const sun =
  path(starPath(16, 46, 30), darker(BRASS, 0.15), outline(INK, 2)) +
  circle(0, 0, 27, BRASS, outline(darker(BRASS, 0.6), 2)) +
  around(12, path(petalPath(8, 24, 6), darker(BRASS, 0.35)));

/** @type {import('../../tools/atlas.js').Page[]} */
export const SCENERY_PAGES = [
  { kind: 'opaque', repeat: [8, 2], sprites: [sprite('chart', 128, 128, chart(DEEP, CHART))] },
  { kind: 'flat', sprites: [sprite('dial', 256, 256, dial)] },
  { kind: 'flat', sprites: [sprite('track', 192, 192, track)] },
  { kind: 'flat', sprites: [sprite('wheel', 176, 176, cog(86, 24, 6, BRASS))] },
  {
    kind: 'flat',
    sprites: [
      sprite('sun', 96, 96, sun),
      sprite('globe', 96, 96, line('M0 0V48', BRASS, 3), at(0, -16, ringedPlanet(24, '#3f5aa8'))),
    ],
  },
  { kind: 'soft', sprites: [sprite('halo', 32, 32, glow(16, '#ffb04a'))] },
];

/** @type {import('../../tools/atlas.js').Page[]} The lesser enemies, and the parts of cards. */
export const CLOCKWORK_PAGES = [
  {
    kind: 'flat',
    density: 1.5,
    sprites: [
      sprite('cog', 44, 44, cog(20, 10, 4, BRIGHT_BRASS)),
      sprite('ember', 24, 24, planet(10, '#e8683f')),
      sprite('sea', 24, 24, planet(10, '#3fb0d8')),
      sprite('ringed', 64, 48, ringedPlanet(18, '#d8a04a')),
      sprite(
        'moon',
        48,
        48,
        circle(0, 0, 21, INK, outline('#e6d8ff', 3)),
        scaled(1.7, crescent('#39407e')),
      ),
    ],
  },
];

/** The midboss's backdrop, and the boss's. */
export const CARD_BACKDROPS = [
  { tile: chart('#0a0f34', '#1c2a6c'), colour: '#e8b04a', petals: 12 },
  {
    tile:
      rect(-64, -64, 128, 128, '#080c2c') +
      cog(46, 16, 6, '#18225c') +
      around(4, at(64, 64, turned(11, cog(46, 16, 4, '#2a2440')))),
    colour: '#4c4890',
    petals: 18,
  },
];
