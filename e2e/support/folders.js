// Game folders on disk, made from the free game.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { FREE_GAME_FOLDER, NATIVE_TOOL } from './paths.js';

export const tool = (...words) =>
  execFileSync(NATIVE_TOOL, words, { encoding: 'utf8', maxBuffer: 2 ** 28 });

export const freeArchive = () => readFileSync(join(FREE_GAME_FOLDER, 'th08.dat'));

/** Writes `files`, a map of path to contents, and gives the folder. */
export function writeFolder(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** An archive of these members alone. */
export function packArchive(scratch, members) {
  const folder = writeFolder(join(scratch, 'members'), members);
  tool('archive', 'pack', folder, join(scratch, 'packed.dat'));
  rmSync(folder, { recursive: true });
  return readFileSync(join(scratch, 'packed.dat'));
}

/** The free game's members, by name, but for its demos. */
export function freeMembers(scratch) {
  const folder = join(scratch, 'extracted');
  tool('archive', 'extract', join(FREE_GAME_FOLDER, 'th08.dat'), folder);
  return Object.fromEntries(
    readdirSync(folder)
      .filter((name) => !name.endsWith('.rpy'))
      .map((name) => [name, readFileSync(join(folder, name))]),
  );
}

let packedWithoutDemos;

/** A folder with demos checks itself by playing them, which most tests need not pay for. */
export function archiveWithoutDemos() {
  if (!packedWithoutDemos) {
    const scratch = mkdtempSync(join(tmpdir(), 'th08-archive-'));
    packedWithoutDemos = packArchive(scratch, freeMembers(scratch));
    rmSync(scratch, { recursive: true });
  }
  return Buffer.from(packedWithoutDemos);
}

export function musicHeader(gameId = 0x800) {
  const header = Buffer.alloc(16);
  header.write('ZWAV');
  header.writeUInt32LE(1, 4);
  header.writeUInt32LE(gameId, 8);
  return header;
}

/** A folder with the free game, whose first stage has that script too. */
export function freeGameWith(scratch, addition) {
  const members = freeMembers(scratch);
  const [source, stage] = ['stage.ecl.txt', 'stage.ecl'].map((name) => join(scratch, name));
  writeFileSync(stage, members['ecldata1.ecl']);
  writeFileSync(source, tool('disasm', stage) + addition);
  tool('asm', source, stage);
  members['ecldata1.ecl'] = readFileSync(stage);
  return writeFolder(join(scratch, 'game'), { 'th08.dat': packArchive(scratch, members) });
}
