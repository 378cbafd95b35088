/** The Reedwater: a slow river between reed beds and willows, under a low moon. */
import { crest, farLantern, lantern, ridgePath, scales, starField } from '../../art/motifs.js';
import {
  at,
  circle,
  ellipse,
  faded,
  glow,
  line,
  mix,
  path,
  petalPath,
  radial,
  rect,
  scaled,
  scatter,
  times,
  turned,
  vertical,
} from '../../art/svg.js';
import { series, sprite } from '../../tools/atlas.js';

export const MIST = '#222f5a';
const NIGHT = '#0c1030';
const WATER = '#0d1c3c';
const REED = '#1a5058';
const EMBER = '#ff9d3c';

const sky =
  rect(
    -192,
    -112,
    384,
    224,
    vertical([0, NIGHT], [0.25, '#1c1f52'], [0.5, '#4a3c74'], [0.7, MIST]),
  ) +
  at(0, -66, starField(384, 92, 70, 5)) +
  at(
    96,
    -52,
    glow(84, '#8f9ce0', 0.5),
    circle(0, 0, 31, '#9296c8'),
    faded(0.25, crest(29, 8, '#5a5c9c')),
  ) +
  path(
    'M40 -34h62a4 4 0 0 1 0 8h52a3 3 0 0 1 0 6h-84a3 3 0 0 1 0 -7h-30a3.5 3.5 0 0 1 0 -7Z',
    '#3a3872',
  ) +
  at(0, 8, path(ridgePath(384, 52, 4, 11), '#2b2b60')) +
  times(26, (i) =>
    at(
      -14 - i * 3.4 + 24 * Math.sin(i * 0.5) + ((i * 29) % 17),
      4 - i * 4.3,
      faded(0.8, farLantern(1.3 - i * 0.02)),
    ),
  ) +
  at(0, 22, path(ridgePath(384, 26, 7, 4), '#202a56')) +
  rect(-192, 4, 384, 108, vertical([0, MIST, 0], [0.28, MIST]));

/** @type {(seed: number) => string} */
function reeds(seed) {
  const random = scatter(seed);
  return times(26, (i) => {
    const colour = mix('#0a1c2e', REED, i / 25);
    const [x, height, bend] = [random(-30, 30), random(44, 88), random(-18, 18)];
    const tip = `${x + bend} ${48 - height}`;
    const head =
      i % 4
        ? ''
        : at(
            x + bend,
            53 - height,
            turned(bend, ellipse(0, 0, 2.2, 8, mix(colour, '#9a6a48', 0.6))),
          );
    return (
      path(
        `M${x * 0.6 - 2} 48Q${x - 2} ${48 - height * 0.6} ${tip}Q${x + 2} ${48 - height * 0.6} ${x * 0.6 + 2} 48Z`,
        colour,
      ) + head
    );
  });
}

/** A willow with a lantern in its branches. */
function willow() {
  const random = scatter(21);
  const fronds = (/** @type {string} */ colour, /** @type {number} */ spread) =>
    times(20, (i) => {
      const x = (i - 9.5) * spread;
      const [top, end] = [-86 + Math.abs(x) * 0.25 + random(0, 16), random(4, 56)];
      const leaves = times(7, (j) =>
        at(
          x,
          top + 34 + ((end - top - 34) * j) / 6,
          turned(j % 2 ? 160 : 200, path(petalPath(0, 13, 5), colour)),
        ),
      );
      return (
        line(`M${x * 0.1} ${top + 22}Q${x} ${top - 22} ${x} ${top + 40}V${end}`, colour, 1.8) +
        leaves
      );
    });
  return (
    fronds('#0f2a40', 7.4) +
    path('M-14 96Q0 60 -6 20Q-10 -20 -2 -62H4Q0 -20 8 18Q14 60 16 96Z', '#0b1428') +
    fronds('#1a4a56', 5.8) +
    line('M30 -20V34', '#0b1428', 1) +
    at(30, 40, scaled(0.42, lantern(EMBER)))
  );
}

const lily =
  path('M0 0L26 -9A28 28 0 1 0 27 6Z', '#12404a') +
  times(8, (i) => turned(30 + i * 42, line('M0 0H24', '#1c5a5e', 1)));

/** @type {import('../../tools/atlas.js').Page[]} */
export const SCENERY_PAGES = [
  {
    kind: 'opaque',
    repeat: [8, 2],
    sprites: [sprite('water', 128, 64, scales(128, 64, 16, WATER, '#1d3c68'))],
  },
  { kind: 'soft', sprites: [sprite('sky', 384, 224, sky)] },
  {
    kind: 'flat',
    sprites: [
      ...series('reeds', [100, 96], [1, 2], reeds),
      sprite('willow', 160, 192, willow()),
      sprite('lily', 58, 58, lily),
      sprite(
        'afloat',
        40,
        56,
        path('M-19 16H19L12 24H-12Z', '#2a1c30'),
        at(0, 0, scaled(1.15, lantern(EMBER))),
      ),
    ],
  },
  {
    kind: 'soft',
    sprites: [
      sprite('halo', 48, 48, glow(24, EMBER)),
      sprite('mist', 64, 24, ellipse(0, 0, 32, 12, radial([0, '#6a7cb8', 0.5], [1, '#6a7cb8', 0]))),
    ],
  },
];

/** Sedge's spell cards are fought over this tile. */
export const CARD_TILE = scales(128, 128, 32, '#0a1430', '#172c58');
