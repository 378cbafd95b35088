// Game folders as people have them. The Linux program and the launcher find their game by the same code.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { musicHeader, packArchive } from '../../e2e/support/folders.js';
import { runTool } from '../conformance/scenarios.mjs';
import { musicTable } from '../stand_in/music.mjs';
import { fails, folderOf, succeeds, thtk } from './tool.mjs';

const archive = readFileSync(join(thtk, 'open.dat'));
const versioned = (version) => packArchive(folderOf(), { [`th08_${version}.ver`]: 'x' });
const crowd = Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`${at}.txt`, '']));

test('the game is found by its content, wherever it lies nearest', () => {
  const older = versioned('0100b');
  for (const files of [
    { 'TH08.DAT': archive },
    { 'th08 (1).dat': archive, 'score.dat': 'junk', 'empty.dat': '' },
    { 'th08.dat.download': archive },
    { 'imperishable night': archive, 'empty.txt': '' },
    { 'th08.dat': archive, 'th08 - Copy.dat': archive, '._th08.dat': 'x', 'old/th08.dat': older },
    { 'Steam/steamapps/common/東方永夜抄 (1.00d)/Th08.dat': archive, 'th07/th07.dat': 'PBG4' },
    { 'th08.dat': archive, ...crowd },
  ]) {
    const folder = folderOf(files);
    symlinkSync('.', join(folder, 'loop'));
    execFileSync('mkfifo', [join(folder, 'pipe.dat')]);
    assert.match(succeeds('archive', 'list', folder), /allops\.ecl/);
  }
});

test('each wrong folder gets its cause and cure', () => {
  for (const [cause, files] of [
    [/holds no th08\.dat.*Use the folder that the game is installed in/, { 'thbgm.dat': 'ZWAV' }],
    [/Perfect Cherry Blossom.*Use th08\.dat/, { 'score.dat': 'junk', 'th07.dat': 'PBG4' }],
    [/trial version.*full Imperishable Night/, { 'th08tr.dat': 'PBGX' }],
    [/trial version/, { 'th08.dat': versioned('0003a') }],
    [/before 1\.00d.*official 1\.00d update/, { 'th08.dat': versioned('0100b') }],
    [/cut off.*Copy th08\.dat again/, { 'th08.dat': archive.subarray(0, 300000) }],
    [/not a game archive/, { 'th08.dat': '<html>404 Not Found</html>' }],
    [/more than one copy.*a\/th08\.dat or .*b\/th08\.dat/, { 'a/th08.dat': archive, 'b/th08.dat': archive }],
    [/too many files/, crowd],
  ])
    fails(1, cause, 'doctor', '--data', folderOf(files));
  fails(1, /moved: No such file/, 'doctor', '--data', join(folderOf(), 'moved'));
});

test('renamed music is found beside the archive', () => {
  const withMusic = packArchive(folderOf(), { 'thbgm.fmt': musicTable(1109) });
  const files = { 'th08/th08.dat': withMusic, 'th08/music.bin': musicHeader(0x700) };
  assert.match(runTool(['doctor', '--data', folderOf(files)]).stderr, /music of another Touhou game/);
});
