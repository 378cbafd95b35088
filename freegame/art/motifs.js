/** The motifs that recur through the game: lanterns, crests, waves, ridges and rules. */
import {
  GOLD,
  INK,
  PAPER,
  around,
  at,
  circle,
  darker,
  glow,
  lighter,
  line,
  mirrored,
  outline,
  path,
  petalPath,
  radial,
  rect,
  ring,
  scatter,
  starPath,
  times,
  turned,
} from './svg.js';

/** @type {(colour?: string) => string} A round paper lantern, 24 wide and 36 tall. */
export const lantern = (colour = '#ff9d3c') =>
  line('M0 13V18', darker(colour, 0.2), 2) +
  path(
    'M-6 -12C-14 -8 -14 8 -6 12H6C14 8 14 -8 6 -12Z',
    radial([0, '#fffbe8'], [0.45, lighter(colour, 0.5)], [1, colour]),
    outline(darker(colour, 0.75), 1.6),
  ) +
  line('M-3 -12C-7.5 -6 -7.5 6 -3 12M3 -12C7.5 -6 7.5 6 3 12', darker(colour, 0.15), 0.6) +
  rect(-6, -14.5, 12, 3, darker(colour, 0.7), { rx: 1 }) +
  rect(-6, 11.5, 12, 3, darker(colour, 0.7), { rx: 1 });

/** @type {(colour: string) => string} A flame, 20 tall, standing on y = 8. */
export const flame = (colour) =>
  path(
    'M0 -12C2 -6 7 -3 7 2A7 6.5 0 0 1 -7 2C-7 -1 -4 -2 -4 -6C-2 -5 -1 -8 0 -12Z',
    colour,
    outline(INK, 1.6),
  ) + path('M0 -3C1 0 3.5 1 3.5 3.5A3.5 3.2 0 0 1 -3.5 3.5C-3.5 1 -1 0 0 -3Z', PAPER);

/** @type {(colour: string) => string} A crescent, 18 across. */
export const crescent = (colour) =>
  path('M3 -8.5A9 9 0 1 0 8.5 3A6.8 6.8 0 0 1 3 -8.5Z', colour, outline(INK, 1.6));

/** @type {(r: number, colour: string) => string} A four-pointed glint. */
export const glint = (r, colour) => path(starPath(4, r, r / 4), colour);

/** @type {(r: number, petals: number, colour: string) => string} A radial crest in line work. */
export const crest = (r, petals, colour) =>
  ring(r * 0.98, colour, r / 60) +
  ring(r * 0.86, colour, r / 110) +
  around(petals * 3, circle(0, -r * 0.92, r / 55, colour)) +
  around(
    petals,
    path(petalPath(r * 0.42, r * 0.84, (r * 2.4) / petals), 'none', outline(colour, r / 70)),
  ) +
  turned(
    180 / petals,
    around(petals, path(petalPath(r * 0.62, r * 0.82, (r * 0.7) / petals), colour)),
  ) +
  ring(r * 0.4, colour, r / 70) +
  path(starPath(petals, r * 0.38, r * 0.24), 'none', outline(colour, r / 100));

/**
 * Overlapping scales, as on water or plumage, filling a centred box. It tiles.
 * @type {(width: number, height: number, r: number, fill: string, edge: string) => string}
 */
export const scales = (width, height, r, fill, edge) =>
  times(Math.ceil((2 * height) / r) + 4, (row) =>
    times(Math.ceil(width / (2 * r)) + 2, (column) =>
      at(
        -width / 2 + (2 * column - (row % 2)) * r,
        -height / 2 + ((row - 1) * r) / 2,
        circle(0, 0, r, fill) + ring(r * 0.95, edge, r / 14) + ring(r * 0.66, edge, r / 20),
      ),
    ),
  );

/**
 * Path data for rolling hills along y = 0, filled down to y = 500.
 * @type {(width: number, height: number, peaks: number, seed: number) => string}
 */
export function ridgePath(width, height, peaks, seed) {
  const random = scatter(seed);
  const step = width / peaks;
  const hills = times(peaks + 1, (i) => {
    const x = -width / 2 + (i - 0.5) * step;
    const top = -random(0.45, 1) * height;
    const dip = -random(0, 0.3) * height;
    return `S${x + step * 0.3} ${top} ${x + step * 0.5} ${top}S${x + step * 0.8} ${dip} ${x + step} ${dip}`;
  });
  return `M${-width / 2 - step / 2} 500V0${hills}V500Z`;
}

/** @type {(width: number, height: number, count: number, seed: number) => string} */
export function starField(width, height, count, seed) {
  const random = scatter(seed);
  return times(count, (i) =>
    at(
      random(-width / 2, width / 2),
      random(-height / 2, height / 2),
      i % 9 ? circle(0, 0, random(0.3, 0.8), '#aab4e8') : glint(random(2, 3.5), '#d5dbff'),
    ),
  );
}

/** @type {(r: number, colour?: string) => string} A lantern too far off to have a shape. */
export const farLantern = (r, colour = '#ffb04a') =>
  glow(r * 4, colour, 0.45) +
  rect(-r * 0.75, -r, r * 1.5, r * 2, lighter(colour, 0.4), { rx: r / 2 });

/** @type {(width: number, colour?: string) => string} A tapering rule with a diamond. */
export const rule = (width, colour = GOLD) =>
  mirrored(path(`M8 -0.9L${width / 2} 0L8 0.9Z`, colour)) +
  path('M0 -4L4 0L0 4L-4 0Z', colour, outline(INK, 1));
