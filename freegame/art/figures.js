/** Characters: one description gives the portrait and the sprites on the field. */
import {
  GOLD,
  INK,
  PAPER,
  around,
  at,
  circle,
  clipped,
  cutOut,
  darker,
  faded,
  glow,
  lighter,
  line,
  mirrored,
  mix,
  outline,
  path,
  petalPath,
  rect,
  scaled,
  times,
  transformed,
  turned,
} from './svg.js';
import { HEADDRESSES, mask } from './masks.js';
import { crest, glint, lantern, scales } from './motifs.js';

/** @typedef {(cloak: string, trim: string) => string} Cloth */

/** @type {(step: number, shape: string) => string} */
const dotted = (step, shape) =>
  times(12, (row) =>
    times(10, (i) => at((i - 5 + (row % 2) / 2) * step, (row - 5) * step * 0.7, shape)),
  );

/** @satisfies {Record<string, Cloth>} */
const PATTERNS = {
  waves: (cloak, trim) => scales(200, 200, 17, cloak, trim),
  stars: (_, trim) => dotted(28, glint(6, trim)),
  diamonds: (_, trim) =>
    dotted(
      24,
      path('M0 -16.8L12 0L0 16.8L-12 0Z', 'none', outline(trim, 1)) + circle(0, 0, 1.6, trim),
    ),
  blossoms: (_, trim) => dotted(34, around(5, path(petalPath(1, 9, 6), trim))),
  leaves: (_, trim) => dotted(22, turned(20, path(petalPath(-8, 8, 6), trim))),
};

/** @satisfies {Record<string, Cloth>} The right wing, rooted at the origin, about 130 long. */
const WINGS = {
  none: () => '',
  feathered: (cloak, trim) =>
    times(7, (i) =>
      turned(
        128 - i * 13,
        cutOut(petalPath(0, 84 + i * 8, 26), i % 2 ? lighter(cloak, 0.5) : PAPER),
      ),
    ) +
    times(5, (i) =>
      turned(118 - i * 16, cutOut(petalPath(0, 56 + i * 5, 22), i % 2 ? trim : cloak)),
    ),
  moth: (cloak, trim) =>
    cutOut('M0 10C50 0 110 30 88 72C60 100 20 60 0 10Z', cloak) +
    cutOut('M0 0C20 -70 90 -100 122 -76C132 -20 70 20 0 10Z', lighter(cloak, 0.35)) +
    circle(84, -48, 20, trim) +
    circle(84, -48, 11, INK) +
    circle(64, 52, 11, trim),
  sails: (cloak, trim) =>
    times(4, (i) =>
      turned(
        120 - i * 24,
        cutOut(`M0 0L-19 -76L0 ${-100 - i * 9}L19 -76Z`, i % 2 ? trim : lighter(cloak, 0.3)),
      ),
    ),
};

/**
 * @typedef {object} Character
 * @property {string} name
 * @property {string} cloak the main colour
 * @property {string} accent the colour of markings, sash and lantern
 * @property {import('./masks.js').Mask} mask
 * @property {keyof typeof PATTERNS} pattern
 * @property {keyof typeof WINGS} [wings]
 * @property {string} [prop] hangs from the staff in place of a lantern; about 24 by 36
 */

export const PORTRAIT_WIDTH = 192;
export const PORTRAIT_HEIGHT = 304;

const HOOD =
  'M0 -46C30 -46 45 -24 45 2C45 24 50 38 58 50C30 66 -30 66 -58 50C-50 38 -45 24 -45 2C-45 -24 -30 -46 0 -46Z';
const ROBE =
  'M-30 -20C-58 -10 -66 40 -72 90C-76 120 -86 140 -92 156H92C86 140 76 120 72 90C66 40 58 -10 30 -20Z';
const SLEEVE = 'M40 -8C66 0 78 50 82 128C60 134 34 118 16 84C12 72 12 62 18 52C36 48 40 20 40 -8Z';

const SCALLOPED_HEM = `M96 -152H-96V143${'q8 16 16 0'.repeat(12)}Z`;

/** @param {Character} character */
function robe({ cloak, accent, pattern }) {
  const cloth = at(0, 70, PATTERNS[pattern](cloak, mix(cloak, PAPER, 0.4)));
  return (
    cutOut(ROBE, darker(cloak, 0.4)) +
    cutOut('M-20 0L-30 156H30L20 0Z', mix(PAPER, cloak, 0.25)) +
    line('M-9 80L-12 156M9 80L12 156', mix(PAPER, cloak, 0.55), 1.2) +
    rect(-28, 58, 56, 22, accent, outline(INK, 1.5)) +
    line('M-28 69H28', GOLD, 2) +
    mirrored(
      cutOut(SLEEVE, cloak),
      clipped(SLEEVE, cloth),
      line('M18 53C12 62 12 72 16 84C34 118 60 134 81 128', accent, 4),
    )
  );
}

/** @param {Character} character */
const mantle = ({ cloak, accent }) =>
  mirrored(
    times(4, (i) =>
      at(
        0,
        -26,
        turned(
          118 + i * 17,
          cutOut(petalPath(10, 76 - i * 3, 26), i % 2 ? accent : lighter(cloak, 0.22)),
        ),
      ),
    ),
  );

/** @param {Character} character */
const head = (character) =>
  cutOut(HOOD, darker(character.cloak, 0.15)) +
  path(
    'M0 -40C26 -40 38 -22 38 0C38 26 20 44 0 54C-20 44 -38 26 -38 0C-38 -22 -26 -40 0 -40Z',
    darker(character.cloak, 0.8),
  ) +
  mask(character.mask, character.accent);

/**
 * A half-length portrait that leans to the right.
 * @param {Character} character
 */
export function portrait(character) {
  const { cloak, accent, wings = 'none', prop = lantern(accent) } = character;
  const staff = 'M-6 136L52 -8Q60 -28 72 -18';
  return (
    at(
      0,
      -58,
      circle(0, 0, 90, darker(cloak, 0.72), outline(INK, 3)),
      crest(88, 12, mix(GOLD, cloak, 0.45)),
    ) +
    at(0, 10, scaled(0.72, mirrored(WINGS[wings](cloak, accent)))) +
    clipped(SCALLOPED_HEM, robe(character)) +
    mantle(character) +
    at(0, -56, turned(5, head(character))) +
    at(0, 8, circle(0, 0, 6, GOLD, outline(INK, 2)), glint(4, PAPER)) +
    line(staff, INK, 6) +
    line(staff, '#a9743f', 3.2) +
    line('M72 -18V0', GOLD, 1.2) +
    circle(21, 68, 7.5, PAPER, outline(INK, 2)) +
    at(72, 22, scaled(1.55, prop))
  );
}

/** @type {(phase: number) => string} Path data for a cloak whose hem ripples with the phase. */
function flyingCloakPath(phase) {
  const hem = (/** @type {number} */ i) =>
    (12 * Math.sin(2 * Math.PI * phase + i * 1.9)).toFixed(1);
  return `M-26 -24C-50 0 -56 50 -66 90l${hem(0)} 14Q-42 84 -30 100l${hem(1)} 16Q-12 98 0 112l${hem(2)} 18Q12 98 30 116l${hem(3)} -4Q42 84 66 104C56 50 50 0 26 -24Z`;
}

/**
 * A boss, facing the player, to fit 96 by 96.
 * @param {Character} character
 * @param {number} phase 0 to 1, through one wing beat
 */
export function bossFigure(character, phase) {
  const { cloak, accent, wings = 'none', prop = lantern(accent) } = character;
  const beat = Math.sin(2 * Math.PI * phase);
  return scaled(
    0.33,
    mirrored(at(10, 6, turned(beat * 11, WINGS[wings](cloak, accent)))),
    path(flyingCloakPath(phase), cloak, outline(INK, 7)),
    path('M-14 0L-22 98L0 112L22 98L14 0Z', PAPER),
    rect(-24, 42, 48, 13, accent),
    scaled(0.8, at(0, 16, mantle(character))),
    at(0, -46, scaled(1.08, head(character))),
    at(-52, 62, turned(beat * 8, scaled(1.7, prop))),
  );
}

/**
 * A player, seen from behind, to fit 32 by 48.
 * @param {Character} character
 * @param {number} phase 0 to 1, through one ripple of the cloak
 * @param {number} lean 0 upright, 1 banking fully to the left
 */
export function playerFigure({ cloak, accent, mask: { headdress } }, phase, lean) {
  const shape = flyingCloakPath(phase);
  const scarf = times(3, (i) =>
    turned(
      128 - i * 19,
      path(petalPath(0, 78 - i * 6, 30), i === 1 ? PAPER : accent, outline(INK, 5)),
    ),
  );
  const body = scaled(
    0.19,
    mirrored(at(16, -26, turned(8 * Math.sin(2 * Math.PI * phase) + lean * 14, scarf))),
    at(
      0,
      -14,
      path(shape, cloak, outline(PAPER, 14)),
      path(shape, lighter(cloak, 0.1), outline(INK, 6)),
    ),
    at(
      0,
      -14,
      clipped(
        shape,
        rect(0, -30, 80, 170, darker(cloak, 0.15)),
        path('M-70 62Q0 100 70 62V78Q0 116 -70 78Z', accent),
      ),
    ),
    at(0, -46, scaled(0.88, HEADDRESSES[headdress](accent))),
    at(
      0,
      -46,
      path('M0 -34C44 -34 46 22 0 50C-46 22 -44 -34 0 -34Z', lighter(cloak, 0.3), outline(INK, 6)),
    ),
    at(0, 14, faded(0.9, glow(34, PAPER)), glint(20, PAPER)),
  );
  return transformed(`skewX(${lean * 11}) scale(${1 - lean * 0.14} 1)`, body);
}
