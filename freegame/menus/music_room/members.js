/** The music room. A track's title is the first line of its song. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crest, ridgePath, rule, starField } from '../../art/motifs.js';
import {
  GOLD,
  INK,
  at,
  faded,
  line,
  path,
  rect,
  scaled,
  text,
  times,
  vertical,
} from '../../art/svg.js';
import { PROPS } from '../../cast.js';
import { sprite } from '../../tools/atlas.js';
import { anmFile, include, pictureFile } from '../../tools/members.js';
import { hangingLantern } from '../results/art.js';

const LINE_LENGTH = 64;
const NOTE_LINES = 7;

/** @type {(i: number) => string} One of a row of bells that hang from the crest. */
const chime = (i) =>
  at(
    150 + i * 30,
    -70,
    line(`M0 0V${38 + ((i * 23) % 50)}`, '#7a6a58', 1),
    at(0, 50 + ((i * 23) % 50), scaled(0.95 - i * 0.07, PROPS.bell)),
  );

const BACKDROP = sprite(
  'backdrop',
  640,
  480,
  rect(-320, -240, 640, 480, vertical([0, '#0a0d28'], [0.4, '#14204a'], [0.64, '#1f4660'])),
  at(200, -60, faded(0.6, starField(240, 200, 40, 2))),
  at(210, -60, faded(0.5, crest(98, 12, '#2f4a80'))),
  at(0, 66, path(ridgePath(640, 26, 6, 9), '#14284a')),
  line('M132 -72Q210 -66 288 -72', '#a9743f', 4),
  line('M140 -71L210 -128L280 -71', '#7a6a58', 1),
  at(210, -136, scaled(0.8, PROPS.star)),
  times(5, chime),
  hangingLantern(296, 26, '#ff9d3c'),
  rect(-320, 66, 640, 174, INK),
  at(0, 66, rule(640)),
);

const heading = sprite(
  'heading',
  200,
  48,
  at(0, -6, text('Music room', { size: 31, fill: GOLD, edge: 3 })),
  at(0, 19, rule(196)),
);

/** @type {(members: import('../../tools/members.js').Member[]) => Buffer} */
function musicNotes(members) {
  const source = readFileSync(join(import.meta.dirname, 'notes.txt'), 'utf8');
  const tracks = source.split(/^== /m).slice(1);
  const lines = tracks.flatMap((track) => {
    const [number, place, ...notes] = track.trim().split('\n');
    const file = `th08_${number}.mid`;
    const song = members.find(({ name }) => name === file);
    const title = (song && 'title' in song && song.title) || String(place);
    const shown = [title, `(${place})`, ...notes];
    if (shown.length > NOTE_LINES || shown.some((one) => one.length > LINE_LENGTH))
      throw new Error(`the notes of ${file} do not fit`);
    return [`@bgm/${file}`, title, ...shown];
  });
  return Buffer.from(`${lines.join('\r\n')}\r\n`);
}

/** @type {import('../../tools/members.js').Member[]} */
export default [
  pictureFile('music.jpg', BACKDROP),
  anmFile(
    'music00.anm',
    [{ kind: 'flat', sprites: [heading] }],
    include('menus/music_room/room.anm.txt'),
  ),
  { name: 'musiccmt.txt', bytes: (_, members) => musicNotes(members) },
];
