/** SVG building blocks. Shapes are strings, drawn around the origin; angles are in degrees. */
import { createHash } from 'node:crypto';

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {[offset: number, colour: string, opacity?: number]} Stop */

export const INK = '#0b0a1c';
export const PAPER = '#fff6e0';
export const GOLD = '#f2c063';

/** @type {Map<string, string>} */
const definitions = new Map();

/**
 * @param {string} name
 * @param {Attributes} attributes
 * @param {string} [content]
 */
export function tag(name, attributes, content = '') {
  const list = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${list.join('')}>${content}</${name}>`;
}

/**
 * Names a definition after its content, so that equal drawings give equal text.
 * @param {string} name
 * @param {Attributes} attributes
 * @param {string} content
 */
function define(name, attributes, content) {
  const hash = createHash('sha1').update(tag(name, attributes, content));
  const id = `d${hash.digest('hex').slice(0, 10)}`;
  definitions.set(id, tag(name, { id, ...attributes }, content));
  return `url(#${id})`;
}

/**
 * The gradients, clips and filters that a drawing refers to.
 * @param {string} drawing
 */
export function definitionsOf(drawing) {
  const ids = new Set([...drawing.matchAll(/url\(#(\w+)\)/g)].map((match) => match[1] ?? ''));
  return [...ids].map((id) => definitions.get(id)).join('');
}

/** @param {Stop[]} stops */
const stopTags = (stops) =>
  stops
    .map(([offset, colour, opacity = 1]) =>
      tag('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity }),
    )
    .join('');

/** @param {Stop[]} stops from the centre out */
export const radial = (...stops) => define('radialGradient', {}, stopTags(stops));

/** @param {Stop[]} stops from top to bottom */
export const vertical = (...stops) => define('linearGradient', { x2: 0, y2: 1 }, stopTags(stops));

/** @param {Stop[]} stops from left to right */
export const horizontal = (...stops) => define('linearGradient', {}, stopTags(stops));

/**
 * @param {string} colour as #rrggbb
 * @returns {number[]} red, green and blue, 0 to 255
 */
export const channels = (colour) => [...Buffer.from(colour.slice(1), 'hex')];

/** @type {(from: string, to: string, amount: number) => string} */
export function mix(from, to, amount) {
  const target = channels(to);
  const mixed = channels(from).map((c, i) => Math.round(c + ((target[i] ?? 0) - c) * amount));
  return `#${Buffer.from(mixed).toString('hex')}`;
}

/** @type {(colour: string, amount: number) => string} */
export const darker = (colour, amount) => mix(colour, INK, amount);

/** @type {(colour: string, amount: number) => string} */
export const lighter = (colour, amount) => mix(colour, '#ffffff', amount);

/** @type {(colour: string, width: number) => Attributes} */
export const outline = (colour, width) => ({
  stroke: colour,
  'stroke-width': width,
  'stroke-linejoin': 'round',
  'stroke-linecap': 'round',
  'paint-order': 'stroke',
});

/** @type {(d: string, fill: string, more?: Attributes) => string} */
export const path = (d, fill, more = {}) => tag('path', { d, fill, ...more });

/** @type {(d: string, colour: string, width: number) => string} */
export const line = (d, colour, width) => path(d, 'none', outline(colour, width));

/** @type {(x: number, y: number, r: number, fill: string, more?: Attributes) => string} */
export const circle = (cx, cy, r, fill, more = {}) => tag('circle', { cx, cy, r, fill, ...more });

/** @type {(x: number, y: number, rx: number, ry: number, fill: string) => string} */
export const ellipse = (cx, cy, rx, ry, fill) => tag('ellipse', { cx, cy, rx, ry, fill });

/** @type {(r: number, colour: string, width: number) => string} */
export const ring = (r, colour, width) => circle(0, 0, r, 'none', outline(colour, width));

/** @type {(x: number, y: number, w: number, h: number, fill: string, more?: Attributes) => string} */
export const rect = (x, y, width, height, fill, more = {}) =>
  tag('rect', { x, y, width, height, fill, ...more });

/** @type {(transform: string, ...shapes: string[]) => string} */
export const transformed = (transform, ...shapes) => tag('g', { transform }, shapes.join(''));

/** @type {(x: number, y: number, ...shapes: string[]) => string} */
export const at = (x, y, ...shapes) => transformed(`translate(${x} ${y})`, ...shapes);

/** @type {(factor: number, ...shapes: string[]) => string} */
export const scaled = (factor, ...shapes) => transformed(`scale(${factor})`, ...shapes);

/** @type {(degrees: number, ...shapes: string[]) => string} */
export const turned = (degrees, ...shapes) => transformed(`rotate(${degrees})`, ...shapes);

/** @type {(opacity: number, ...shapes: string[]) => string} */
export const faded = (opacity, ...shapes) => tag('g', { opacity }, shapes.join(''));

/** @type {(...shapes: string[]) => string} The shapes and their left-right reflection. */
export const mirrored = (...shapes) => shapes.join('') + transformed('scale(-1 1)', ...shapes);

/** @type {(d: string, ...shapes: string[]) => string} */
export const clipped = (d, ...shapes) =>
  tag('g', { 'clip-path': define('clipPath', {}, path(d, INK)) }, shapes.join(''));

/** @type {(count: number, draw: (index: number) => string) => string} */
export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join('');

/** @type {(count: number, ...shapes: string[]) => string} Copies turned evenly about the origin. */
export const around = (count, ...shapes) =>
  times(count, (i) => turned((360 * i) / count, ...shapes));

/** @type {(d: string, fill: string) => string} A cut-out that casts a shadow on what is below. */
export const cutOut = (d, fill) =>
  at(0, 2.5, path(d, INK, { opacity: 0.35 })) + path(d, fill, outline(darker(fill, 0.6), 1.4));

/** @type {(r: number, colour: string, strength?: number) => string} */
export const glow = (r, colour, strength = 1) =>
  circle(
    0,
    0,
    r,
    radial(
      [0, colour, strength],
      [0.3, colour, strength / 2],
      [0.6, colour, strength / 7],
      [1, colour, 0],
    ),
  );

/** @type {(points: number, outer: number, inner: number) => string} Path data for a star. */
export const starPath = (points, outer, inner) =>
  `${times(points * 2, (i) => {
    const angle = (Math.PI * i) / points;
    const r = i % 2 ? inner : outer;
    return `${i ? 'L' : 'M'}${(r * Math.sin(angle)).toFixed(2)} ${(-r * Math.cos(angle)).toFixed(2)}`;
  })}Z`;

/** @type {(from: number, to: number, width: number) => string} Path data for an upward petal. */
export const petalPath = (from, to, width) =>
  `M0 ${-from}Q${width} ${-(from + to) / 2} 0 ${-to}Q${-width} ${-(from + to) / 2} 0 ${-from}Z`;

const FACES = {
  title: { 'font-family': 'Vollkorn', 'font-weight': 700 },
  italic: { 'font-family': 'Vollkorn', 'font-weight': 500, 'font-style': 'italic' },
  mono: { 'font-family': 'League Mono', 'font-weight': 700 },
};

/**
 * @typedef {object} Lettering
 * @property {number} size
 * @property {keyof typeof FACES} [face]
 * @property {string} [fill]
 * @property {'start' | 'middle' | 'end'} [anchor]
 * @property {number} [spacing] extra room between letters
 * @property {number} [edge] width of the dark outline
 */

/**
 * Text whose capitals are centred on y = 0.
 * @param {string} words
 * @param {Lettering} lettering
 */
export function text(words, lettering) {
  const {
    size,
    face = 'title',
    fill = PAPER,
    anchor = 'middle',
    spacing = 0,
    edge = 2,
  } = lettering;
  const style = { 'font-size': size, 'text-anchor': anchor, 'letter-spacing': spacing, fill };
  const escaped = words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return tag('text', { y: size * 0.35, ...FACES[face], ...style, ...outline(INK, edge) }, escaped);
}

/**
 * Repeatable scatter for drawings and scenery.
 * @param {number} seed
 * @returns {(low: number, high: number) => number}
 */
export function scatter(seed) {
  let draws = 0;
  return (low, high) => {
    const fraction =
      createHash('sha1').update(`${seed} ${draws++}`).digest().readUInt16LE() / 65536;
    return Number((low + fraction * (high - low)).toFixed(2));
  };
}
