// A game folder with the retail one's shape: its member names and sizes, its file sizes and its
// oddities. All that is in it comes from the free game.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, extname, join } from 'node:path';

import { freeArchive, freeMembers, writeFolder } from '../../e2e/support/folders.js';
import { FREE_GAME_FOLDER } from '../../e2e/support/paths.js';
import { joined, padded, words } from './bytes.mjs';
import { musicTable, writeMusicFile } from './music.mjs';
import { oddReplay } from './replays.mjs';
import { endingFile, scriptFile } from './scripts.mjs';
import { spriteFile } from './sprites.mjs';

export const ARCHIVE_SIZE = 46_838_025;
const BUILD = dirname(FREE_GAME_FOLDER);
const WAV_HEADER_SIZE = 44;

export const RETAIL_SIZES = Object.fromEntries(
  fs
    .readFileSync(join(import.meta.dirname, 'sizes.txt'), 'utf8')
    .split('\n')
    .filter((row) => /^\w/.test(row))
    .flatMap((row) =>
      [...row.slice(4).matchAll(/(\S+) (\d+)/g)].map(([, name, size]) => [
        `${name}.${row.slice(0, 3)}`,
        Number(size),
      ]),
    ),
);

function soundFile(file, size) {
  const silence = 0x80;
  const sound = padded(file.subarray(0, size), size, silence);
  sound.writeUInt32LE(size - 8, 4);
  sound.writeUInt32LE(size - WAV_HEADER_SIZE, WAV_HEADER_SIZE - 4);
  return sound;
}

/** The free game's member of this name if it fits, or else the first of its kind that does. */
function fitting(free, name, size) {
  const alike = Object.keys(free).filter((other) => extname(other) === extname(name));
  return free[[name, ...alike].find((other) => free[other]?.length <= size)];
}

function member(name, size, free, scratch) {
  switch (extname(name)) {
    case '.anm':
      return spriteFile(free[name], size);
    case '.ecl':
    case '.std':
    case '.sht':
    case '.dat':
      return scriptFile(name, free[name], size, scratch);
    case '.end':
      return endingFile(name, size);
    case '.wav':
      return soundFile(free[name] ?? free['se_extend.wav'], size);
    case '.rpy':
      return padded(oddReplay({ version: name.includes('0') ? 'debug' : '0100a' }), size, 0);
    case '.fmt':
      return musicTable(size);
    case '.txt':
    case '.ver':
      return padded(free[name] ?? joined('0100d 840704 0'), size, '\n');
    default:
      return padded(fitting(free, name, size), size);
  }
}

/** The table ends the archive, so it moves back, and the header's scrambled offset follows. */
function stretched(archive) {
  const [TABLE_BIAS, FIRST_KEY, KEY_STEP] = [345678, 0x1b, 0x37];
  const offsetBytes = [9, 3, 8, 2].map((at) => [4 + at, (FIRST_KEY + KEY_STEP * at) & 0xff]);
  const stored = Buffer.from(offsetBytes.map(([at, key]) => archive[at] ^ key));
  const table = stored.readUInt32LE() - TABLE_BIAS;
  const gap = ARCHIVE_SIZE - archive.length;
  assert.ok(gap >= 0 && gap < ARCHIVE_SIZE / 4, `${archive.length} bytes: adjust GRAINY_SHARE`);
  const moved = words(table + gap + TABLE_BIAS);
  offsetBytes.forEach(([at, key], index) => (archive[at] = moved[index] ^ key));
  return joined(archive.subarray(0, table), Buffer.alloc(gap), archive.subarray(table));
}

function generate(work) {
  const free = freeMembers(work);
  for (const [name, size] of Object.entries(RETAIL_SIZES)) {
    try {
      writeFolder(join(work, 'members'), { [name]: member(name, size, free, work) });
    } catch (cause) {
      throw new Error(`The stand-in's ${name}: ${cause.message}`, { cause });
    }
  }
  // Always the optimised tool: under the sanitisers, packing 100 MB takes minutes.
  const packed = join(work, 'packed.dat');
  execFileSync(join(BUILD, 'native/th08-tool'), ['archive', 'pack', join(work, 'members'), packed]);
  const game = writeFolder(join(work, 'game'), { 'th08.dat': stretched(fs.readFileSync(packed)) });
  writeMusicFile(join(game, 'thbgm.dat'));
  return game;
}

/** Gives build/stand-in, which is made again when the free game or this folder changes. */
export function standInFolder() {
  const hash = createHash('sha256').update(freeArchive());
  for (const name of fs.readdirSync(import.meta.dirname).filter((one) => !one.includes('.test.'))) {
    hash.update(fs.readFileSync(join(import.meta.dirname, name)));
  }
  const [folder, stamp] = [join(BUILD, 'stand-in'), `${hash.digest('hex')}.stamp`];
  if (!fs.existsSync(join(folder, stamp))) {
    const work = fs.mkdtempSync(`${folder}-`);
    try {
      const game = writeFolder(generate(work), { [stamp]: '' });
      // Another test may have made it meanwhile, and be using it.
      if (fs.existsSync(join(folder, stamp))) return folder;
      fs.rmSync(folder, { recursive: true, force: true });
      fs.renameSync(game, folder);
    } finally {
      fs.rmSync(work, { recursive: true });
    }
  }
  return folder;
}
