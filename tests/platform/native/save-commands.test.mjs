// The Linux program's options for saves, which need no window.
import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';

import { tool, writeFolder } from '../../../e2e/support/folders.js';
import { NATIVE_TOOL } from '../../../e2e/support/paths.js';
import { touhou7Score } from '../../stand_in/scores.mjs';

const scratch = fs.mkdtempSync(join(tmpdir(), 'th08-saves-'));
after(() => fs.rmSync(scratch, { recursive: true }));

const data = (name) => join(import.meta.dirname, '../../data/saves', name);
const REPLAY = data('release-1/linux/free/replay/th8_01.rpy');
const records = (folder) => ({ ...JSON.parse(tool('score', 'info', '--json', join(folder, 'free/score.dat'))), chapters: 0 });

function programIn(folder) {
  return (options, { status = 0, input } = {}) => {
    const result = spawnSync(join(dirname(NATIVE_TOOL), 'th08'), ['--save-dir', folder, ...options], { encoding: 'utf8', input });
    assert.equal(result.status, status, result.stderr);
    return result.stdout + result.stderr;
  };
}

test("an import of another Touhou game's save names that game", () => {
  const run = programIn(join(scratch, 'other game'));
  for (const [name, contents] of [['score.dat', touhou7Score()], ['th7_01.rpy', 'T7RP']]) {
    fs.writeFileSync(join(scratch, name), contents);
    assert.match(run(['--import', join(scratch, name)], { status: 1 }), /belongs to Touhou 7/);
  }
});

test('files are imported, deleted, listed in the bin and brought back', () => {
  const folder = join(scratch, 'セーブ data');
  const run = programIn(folder);
  assert.match(run(['--import', data('games-1-2.dat'), REPLAY]), /merged with yours\. 1 file was added/);
  assert.match(run(['--import', data('README.md'), data('games-9-10.dat')], { status: 1 }), /merged[^]*README\.md is not a score/);
  assert.match(run(['--import', REPLAY]), /nothing new/);
  assert.equal(records(folder).statistics.plays, 4);

  assert.match(run(['--delete', 'th8_01.rpy']), /in the bin, as 2-th8_01\.rpy/);
  assert.match(run(['--delete', 'th8_01.rpy'], { status: 1 }), /th8_01\.rpy: No such file/);
  run(['--empty-bin'], { status: 1, input: '\n' });
  assert.equal(run(['--bin']), '1-score.dat\n2-th8_01.rpy\n');
  assert.match(run(['--bring-back', '../score.dat'], { status: 1 }), /is not in the bin/);
  run(['--bring-back', '2-th8_01.rpy', '1-score.dat']);
  assert.deepEqual(fs.readFileSync(join(folder, 'free/replay/th8_01.rpy')), fs.readFileSync(REPLAY));
  assert.equal(records(folder).statistics.plays, 2);
  run(['--empty-bin'], { input: 'y\n' });
  assert.equal(run(['--bin']), '');
  assert.match(run(['--import', REPLAY, '--data-dir', scratch], { status: 2 }), /must come before --import/);
});

test('the first release’s save folder opens whole, and its game folder is not counted again', () => {
  const [folder, released] = [join(scratch, 'released'), data('release-1/linux')];
  fs.cpSync(released, folder, { recursive: true });
  const run = programIn(folder);
  const game = writeFolder(join(scratch, 'game'), {
    'score.dat': fs.readFileSync(data('games-1-2.dat')),
    'replay/TH8_01.RPY': fs.readFileSync(REPLAY),
  });
  assert.equal(run(['--import', game]), 'There was nothing new.\n');
  for (const name of fs.readdirSync(released, { recursive: true }).filter((path) => path.includes('.')))
    assert.deepEqual(fs.readFileSync(join(folder, name)), fs.readFileSync(join(released, name)), name);

  fs.copyFileSync(data('games-1-3.dat'), join(game, 'score.dat'));
  run(['--import', game]);
  assert.equal(records(released).statistics.plays, 4);
  assert.equal(records(folder).statistics.plays, 5);
});

test('the first release’s export is restored whole, once', () => {
  const files = unzipSync(fs.readFileSync(data('release-1/export.zip')));
  const [folder, unpacked] = [join(scratch, 'restored'), writeFolder(join(scratch, 'unpacked'), files)];
  const run = programIn(folder);
  run(['--import', unpacked]);
  assert.match(run(['--import', unpacked]), /^There was nothing new\.\nThe saves in th08 are another game's[^\n]*\n$/);
  assert.deepEqual(records(folder), records(unpacked));
  for (const path of Object.keys(files).filter((name) => /^free\/(?!score\.dat)/.test(name)))
    assert.ok(fs.readFileSync(join(folder, path)).equals(files[path]), path);
});

test('one game’s folder of an export or of a save folder comes whole, and another game’s is named', () => {
  const unpacked = writeFolder(join(scratch, 'parts'), unzipSync(fs.readFileSync(data('release-1/export.zip'))));
  const [first, second] = [join(scratch, 'first'), join(scratch, 'second')];
  programIn(first)(['--import', join(unpacked, 'free')]);
  programIn(second)(['--import', join(first, 'free')]);
  assert.ok(fs.existsSync(join(second, 'free/snapshot/th000.bmp')));
  fs.rmSync(join(unpacked, 'free'), { recursive: true });
  assert.match(programIn(first)(['--import', unpacked], { status: 1 }), /saves in th08 are another game's/);
});
