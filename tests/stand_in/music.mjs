// The 21 tracks, laid out as in the retail music file. Each starts with a tone of its own; the
// rest of the file is a hole, and takes no room on disk.
import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs';

import { musicHeader } from '../../e2e/support/folders.js';
import { joined, padded, words } from './bytes.mjs';

const RATE = 44100;
const TONE_SECONDS = 20;
const UNSHIPPED_BYTES = 1_000_000; // A track's declared length passes what is stored.

/** Each track's name, stored bytes and loop start, in the file's order. */
const LAYOUT = `
  01 12715264 989888, 00 23128832 699904, 03 13762560 2785280, 04 26398720 487168,
  05 16978176 4511360, 06 16285696 2740736, 07 20195840 4761088, 08 16809984 1460992,
  09 28934144 2337536, 10 22355968 1813504, 11 30779648 1178368, 12 21200384 534144,
  13 15250592 1665728, 14 31425536 1235712, 13b 14449664 12362624, 15 31748096 6678272,
  16 15827456 3086848, 17 18601216 3434880, 18 28015744 881280, 19 31184784 1334816,
  20 13912704 1104896`;

let end = musicHeader().length;
export const TRACKS = LAYOUT.split(',').map((row, index) => {
  const [tag, stored, loopStart] = row.trim().split(' ');
  const offset = end;
  end += Number(stored);
  const period = 40 + 4 * index; // in samples
  return { name: `th08_${tag}.wav`, offset, stored: Number(stored), loopStart, period };
});

export function musicTable(size) {
  const stereoPcm = words(1 | (2 << 16), RATE, RATE * 4, 4 | (16 << 16), 0);
  const rows = TRACKS.map(({ name, offset, stored, loopStart }) =>
    joined(
      padded(joined(name), 16, 0),
      words(offset, stored + UNSHIPPED_BYTES, loopStart, stored),
      stereoPcm,
    ),
  );
  return padded(Buffer.concat(rows), size, 0);
}

/** The channels are in opposite phase, so their difference holds no sound effects. */
export function writeMusicFile(path) {
  const file = openSync(path, 'w');
  writeSync(file, musicHeader());
  for (const { offset, period } of TRACKS) {
    const sample = (_, at) => (at % 2 ? -8000 : 8000) * Math.sin((2 * Math.PI * (at >> 1)) / period);
    const cycle = Buffer.from(Int16Array.from({ length: 2 * period }, sample).buffer);
    const tone = Buffer.alloc(TONE_SECONDS * RATE * 4, cycle);
    writeSync(file, tone, 0, tone.length, offset);
  }
  ftruncateSync(file, end);
  closeSync(file);
}
