/** The full-screen pictures: the logo, the two backgrounds and the unlock notices. */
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
  at,
  circle,
  clipped,
  ellipse,
  faded,
  line,
  mix,
  path,
  petalPath,
  rect,
  scaled,
  scatter,
  text,
  times,
  turned,
} from '../../art/svg.js';
import { CAST } from '../../cast.js';
import { sprite } from '../../tools/atlas.js';

const NIGHT = '#0c0b26';
const DUSK = '#463068';
const EMBER = '#ffb04a';

/** @type {(...shapes: string[]) => import('../../tools/atlas.js').Sprite} From the top left. */
const screen = (...shapes) =>
  sprite('screen', 640, 480, at(-320, -240, rect(0, 0, 640, 480, NIGHT), ...shapes));

/**
 * Rings of cut paper, each lighter than the one behind it. Flat colours also keep the files small.
 * @type {(x: number, y: number, radii: number[], from: string, to: string) => string}
 */
const halo = (x, y, radii, from, to) =>
  radii.map((r, i) => circle(x, y, r, mix(from, to, ((i + 1) / radii.length) ** 1.6))).join('');

/** @type {(y: number, height: number, seed: number, colour: string) => string} */
const ridge = (y, height, seed, colour) =>
  at(320, y, path(ridgePath(660, height, 5, seed), colour));

function town() {
  const random = scatter(5);
  return times(17, (i) =>
    at(
      262 + i * 23 + random(-4, 4),
      352 - random(0, 14),
      rect(-9, 0, 18, 30, '#110e2c'),
      path('M-16 1Q-6 -2 0 -10Q6 -2 16 1Z', '#0a0920'),
      i % 4 === 1 ? '' : rect(random(-6, 2), 4, 3.5, 5, EMBER),
    ),
  );
}

/** The lanterns' way: up the river from the foreground, then round and into the sky. */
function procession() {
  const random = scatter(11);
  return times(64, (i) => {
    const t = 1 - i / 63;
    const spread = 46 - 30 * t;
    const x = 400 + 190 * Math.sin(t * 4.3) + 100 * t + random(-spread, spread);
    const y = 440 - 400 * t ** 1.1 + random(-spread, spread) / 2;
    return at(x, y, farLantern(0.7 + 2.2 * (1 - t), i % 5 ? EMBER : '#ff7a6a'));
  });
}

function reeds() {
  const random = scatter(3);
  return times(26, (i) => {
    const height = random(40, 120) * (i < 20 ? 1 : 0.5);
    return at(
      i < 20 ? 650 - i * 4.5 : (i - 20) * 7,
      484,
      turned(
        random(-16, 10),
        line(`M0 0V${-height}`, INK, 1.8),
        path(petalPath(height - 4, height + 22, 6), INK),
      ),
    );
  });
}

/** @type {(x: number, y: number, size: number) => string} */
const floatingLantern = (x, y, size) =>
  at(
    x,
    y,
    scaled(
      size,
      faded(0.16, ellipse(0, 16, 36, 8, EMBER), circle(0, 0, 25, EMBER)),
      faded(0.5, line('M-13 20H13M-8 25H8M-4 30H4', EMBER, 1.6)),
      lantern(),
    ),
  );

export const TITLE = screen(
  halo(492, 196, [520, 440, 365, 298, 240, 192, 154], NIGHT, DUSK),
  at(320, 170, starField(640, 340, 130, 2)),
  circle(492, 196, 122, '#f6e3b4'),
  at(492, 196, crest(116, 16, '#e2c388')),
  at(396, 34, glint(9, '#e6e9ff')),
  ridge(322, 62, 4, '#2a1f52'),
  ridge(350, 44, 9, '#191540'),
  town(),
  rect(0, 366, 640, 120, '#101a3c'),
  clipped('M0 366H640V480H0Z', at(320, 430, scales(640, 110, 20, '#101a3c', '#1b3257'))),
  times(6, (i) => faded(0.4 - i * 0.06, ellipse(492, 372 + i * 9, 76 - i * 10, 1.6, '#f6e3b4'))),
  procession(),
  floatingLantern(338, 388, 0.55),
  floatingLantern(420, 408, 0.8),
  floatingLantern(528, 398, 0.65),
  at(548, 186, turned(8, scaled(1.55, bossFigure(CAST.umber, 0.3)))),
  at(452, 246, turned(-7, scaled(2, bossFigure(CAST.wren, 0.1)))),
  reeds(),
);

export const SELECT = screen(
  halo(110, 250, [600, 490, 390, 305, 235], NIGHT, '#241a4a'),
  at(320, 200, faded(0.5, starField(640, 400, 90, 8))),
  at(110, 250, crest(214, 16, '#30245c')),
  ridge(440, 40, 6, '#0e0c2a'),
  clipped('M0 444H640V480H0Z', at(320, 474, scales(640, 50, 20, '#0b1230', '#142648'))),
);

export const LOGO = screen(
  halo(320, 214, [96, 58], NIGHT, '#3a2850'),
  at(320, 214, scaled(1.8, lantern())),
);

/** @type {(heading: string, words: string) => import('../../tools/atlas.js').Sprite} */
export const notice = (heading, words) =>
  screen(
    halo(320, 150, [105, 72], NIGHT, '#33235a'),
    at(320, 150, scaled(2.4, lantern())),
    at(320, 290, text(heading, { size: 34, fill: GOLD })),
    at(320, 322, rule(360)),
    at(320, 352, text(words, { size: 19, face: 'italic' })),
  );
