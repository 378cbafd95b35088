/** The Star Foundry: chimneys and crucibles that stand on cloud, along a channel of melted wishes. */
import { crest, farLantern, flame, scales, starField } from '../../art/motifs.js';
import {
  GOLD,
  INK,
  PAPER,
  around,
  at,
  circle,
  ellipse,
  faded,
  glow,
  line,
  mirrored,
  mix,
  outline,
  path,
  rect,
  scaled,
  scatter,
  starPath,
  times,
  turned,
  vertical,
} from '../../art/svg.js';
import { series, sprite } from '../../tools/atlas.js';

const SMOKE = '#421a2a';
const CHARCOAL = '#17111a';
const IRON = '#2c2430';
const EMBER = '#c8501e';

/** The far works, with the lanterns filing in from the right. */
function skyline() {
  const random = scatter(14);
  const stacks = times(22, (i) => {
    const [x, top] = [-200 + i * 19 + random(-4, 4), random(-14, 20) - 22 * Math.sin(i * 0.15)];
    return rect(x, top, 7, 90, '#2a1222') + rect(x - 1.5, top, 10, 3, '#2a1222');
  });
  return (
    at(0, -44, faded(0.5, starField(416, 50, 36, 2))) +
    at(0, 14, circle(0, 0, 66, '#6a2428'), circle(0, 0, 54, '#84302a'), crest(64, 10, '#a5482c')) +
    stacks +
    path('M-46 72V30Q-44 4 -12 -2L-8 -34H8L12 -2Q44 4 46 30V72Z', '#2a1222') +
    path('M-14 50V30Q0 8 14 30V50Z', EMBER) +
    times(14, (i) => at(26 + i * 13, 22 - i * 5 + 8 * Math.sin(i), faded(0.5, farLantern(1.1))))
  );
}

const chimney =
  path('M-24 112L-15 -78H15L24 112Z', IRON) +
  path('M4 112L3 -78H15L24 112Z', CHARCOAL) +
  times(13, (i) => line(`M${-15 - i * 0.6} ${-64 + i * 13}h${22 + (i % 2) * 7}`, '#1e1822', 1)) +
  times(3, (i) => rect(-18 - i * 2.5, -52 + i * 56, 36 + i * 5, 5, '#5c2a2a')) +
  path('M-7 96V78Q0 64 7 78V96Z', EMBER) +
  at(0, -94, faded(0.7, scaled(1.4, flame(EMBER)))) +
  rect(-20, -86, 40, 10, '#5c2a2a', outline(CHARCOAL, 2));

/** @type {(iron: string, melt: string) => string} A pot, 64 wide. */
const pot = (iron, melt) =>
  path('M-30 -16C-34 14 -18 28 0 28C18 28 34 14 30 -16Z', iron, outline(INK, 3)) +
  ellipse(0, -16, 32, 9, mix(iron, melt, 0.25)) +
  ellipse(0, -16, 26, 6, melt) +
  at(0, 9, path(starPath(5, 11, 5), mix(iron, melt, 0.6)));

const crucible =
  mirrored(path('M30 -14H37L46 46H36L33 10L20 46H12Z', CHARCOAL), circle(35, -10, 5, '#5c2a2a')) +
  at(0, -4, pot(IRON, EMBER));

/** @type {(seed: number) => string} A bank of cloud, with the furnace light on its edges. */
function cloud(seed) {
  const random = scatter(seed);
  return times(9, (i) => {
    const [x, y, r] = [((i * 4) % 9) * 11 - 44, -6 + i * 2.2, random(12, 18)];
    const curl = `M${-r * 0.6} 0a${r * 0.6} ${r * 0.6} 0 1 1 ${r * 0.6} ${r * 0.5}a${r * 0.3} ${r * 0.3} 0 1 1 ${r * 0.2} ${-r * 0.5}`;
    return at(
      x,
      y,
      circle(0, -1.5, r, '#6e2c30'),
      circle(0, 0, r, mix('#38192b', '#20121f', i / 8)),
      line(curl, '#4c2030', 1.2),
    );
  });
}

const channel =
  rect(-32, -32, 64, 64, '#4e1a16') +
  times(5, (i) => line(`M${-18 + i * 9} -48q${i % 2 ? 6 : -6} 16 0 32t0 32t0 32`, '#7c2c16', 2)) +
  mirrored(rect(23, -32, 9, 64, CHARCOAL), rect(23, -32, 1.5, 64, '#9a4020'));

/** @type {import('../../tools/atlas.js').Page[]} */
export const SCENERY_PAGES = [
  {
    kind: 'opaque',
    repeat: [8, 3],
    sprites: [sprite('cloud_floor', 128, 64, scales(128, 64, 32, '#1c101c', '#34182a'))],
  },
  { kind: 'opaque', repeat: [1, 3], sprites: [sprite('channel', 64, 64, channel)] },
  {
    kind: 'flat',
    sprites: [
      sprite('works', 416, 144, skyline()),
      sprite('chimney', 52, 224, chimney),
      sprite('crucible', 96, 92, crucible),
      ...series('cloud', [128, 64], [1, 2], cloud),
      sprite('ingot', 44, 44, path(starPath(5, 20, 9), '#7c3418', outline(IRON, 4))),
    ],
  },
  {
    kind: 'soft',
    sprites: [
      sprite('night', 8, 96, rect(-4, -48, 8, 96, vertical([0, '#120a18'], [0.24, SMOKE]))),
      sprite('heat', 32, 32, glow(16, '#ff6a28')),
    ],
  },
];

/** @type {(flicker: number) => string} A live coal, with a flame for hair. */
const imp = (flicker) =>
  at(0, -8, turned(flicker * 12, flame('#ff8a3c'))) +
  mirrored(at(9, 3, turned(flicker * 20, path('M0 0L9 -6L7 4Z', '#ff8a3c', outline(INK, 1.5))))) +
  path('M-5 -5H6L11 3L6 14H-6L-11 4Z', '#6a6078', outline(INK, 1.8)) +
  mirrored(circle(4, 4, 3, PAPER), circle(3.6, 4.6, 1.4, INK));

/** @type {import('../../tools/atlas.js').Page} */
export const CREATURE_PAGE = {
  kind: 'flat',
  density: 1.5,
  sprites: [
    ...series('imp_frame', [40, 44], [-1, 0, 1], imp),
    sprite('small_pot', 32, 28, scaled(0.45, pot('#6a6078', GOLD))),
  ],
};

/** Cinder's and Soot's spell cards are fought over this tile. */
export const CARD_TILE =
  rect(-64, -64, 128, 128, '#150a12') +
  times(4, (row) =>
    times(4, (i) => rect(-126 + i * 64 + (row % 2) * 32, -62 + row * 32, 60, 28, '#1f0e17')),
  ) +
  around(2, at(32, 16, path(starPath(5, 11, 5), '#34141a')));
