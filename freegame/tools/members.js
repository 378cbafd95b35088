/** The kinds of archive member. Each members.js in freegame/ exports a list of them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { times } from '../art/svg.js';
import { layOut, layoutSvg } from './atlas.js';
import { songToMidi } from './song.js';

/**
 * @typedef {(svg: string) => string} Render gives the path of the drawing as a PNG file
 * @typedef {{ name: string, source: (render: Render) => string }} Assembled
 * @typedef {{ name: string, title?: string, bytes: (render: Render, all: Member[]) => Uint8Array }} Verbatim
 * @typedef {Assembled | Verbatim} Member
 */

export const ROOT = join(import.meta.dirname, '..');

const FORMATS = { flat: 'argb4444', soft: 'argb8888', opaque: 'rgb565' };

/** @type {(file: string) => string} The statement that includes a file of freegame/. */
export const include = (file) => `include "${file}"`;

/** @type {(name: string, ...statements: string[]) => Member} An ECL, STD, MSG or SHT file. */
export const scriptFile = (name, ...statements) => ({ name, source: () => statements.join('\n') });

/** @type {(page: import('./atlas.js').Page, name: string, render: Render) => string[]} */
function pageStatements(page, name, render) {
  const { kind, density = 1, repeat: [across, down] = [1, 1] } = page;
  const layout = layOut(page);
  const file = render(layoutSvg(layout, density));
  return [
    `texture ${JSON.stringify(file)}, format = ${FORMATS[kind]}, width = ${layout.width}, height = ${layout.height}, name = "${name}"`,
    ...layout.sprites.map(({ name, number, x, y, width, height }) => {
      const place = number === undefined ? '' : ` at ${number}`;
      return `sprite ${name}${place} = ${x}, ${y}, ${width * across}, ${height * down}`;
    }),
  ];
}

/**
 * An ANM file: the pages' textures and sprites, then the scripts.
 * @type {(name: string, pages: import('./atlas.js').Page[], ...statements: string[]) => Member}
 */
export const anmFile = (name, pages, ...statements) => ({
  name,
  source: (render) =>
    [
      ...pages.flatMap((page, i) => pageStatements(page, `${name}/${i}.png`, render)),
      include('include/sprites.txt'),
      ...statements,
    ].join('\n'),
});

/** @type {(name: string, drawing: import('./atlas.js').Sprite) => Member} A picture, as a PNG file. */
export const pictureFile = (name, drawing) => ({
  name,
  bytes(render) {
    const file = render(layoutSvg(layOut({ kind: 'opaque', sprites: [drawing] }), 1));
    // No alpha, and no filter: flat colours pack best as they are.
    const packing = { colorType: 2, filterType: 0, deflateLevel: 9, deflateStrategy: 0 };
    return PNG.sync.write(
      PNG.sync.read(readFileSync(file)),
      /** @type {import('pngjs').PackerOptions} */ (packing),
    );
  },
});

/** @type {(name: string, file: string) => Member} A MIDI file, from a song in freegame/. */
export function songFile(name, file) {
  const song = readFileSync(join(ROOT, file), 'utf8');
  return { name, title: /^# (.*)/.exec(song)?.[1], bytes: () => songToMidi(song) };
}

/** @type {(name: string) => Member} Keys and values, in which `key.3-5` stands for three keys. */
export const keyValueFile = (name) => ({
  name,
  bytes: () =>
    Buffer.from(
      readFileSync(join(ROOT, name), 'utf8').replace(
        /^(\w+)\.(\d+)-(\d+)( =.*\n)/gm,
        (_, key, first, last, value) =>
          times(last - first + 1, (i) => `${key}.${Number(first) + i}${value}`),
      ),
    ),
});
