import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { RETAIL_NAMES } from '../tool/retail-names.mjs';
import { folderOf, succeeds } from '../tool/tool.mjs';
import { RETAIL_SIZES, standInFolder } from './folder.mjs';
import { TRACKS } from './music.mjs';
import { STORED_SCORE, oddReplay } from './replays.mjs';

const game = standInFolder();
const saved = (replay) => join(folderOf({ 'th8_01.rpy': replay }), 'th8_01.rpy');

function trace(replay) {
  const [names, ...rows] = succeeds('trace', '--data', game, saved(replay)).trimEnd().split('\n');
  return (column) => rows.map((row) => Number(row.split('\t')[names.split('\t').indexOf(column)]));
}

test('the stand-in has the retail names and sizes', () => {
  assert.deepEqual(Object.keys(RETAIL_SIZES).sort(), [...RETAIL_NAMES].sort());
  const listed = succeeds('archive', 'list', game).trimEnd().split('\n').map((row) => row.split('\t'));
  assert.equal(listed.length, 317);
  assert.deepEqual(Object.fromEntries(listed.map(([name, size]) => [name, Number(size)])), RETAIL_SIZES);
  assert.equal(statSync(join(game, 'th08.dat')).size, 46_838_025);
  assert.equal(statSync(join(game, 'thbgm.dat')).size, 449_961_024);
  assert.equal(TRACKS.length, 21);
});

test('doctor takes none of the oddities for a fault', () => {
  assert.match(succeeds('doctor', '--data', game), /Checked 317 members: 0 faults/);
});

test('replays with old version tags, junk, two notes and a score past 2³² are read', () => {
  for (const version of ['0100a', 'debug']) {
    const info = JSON.parse(succeeds('replay', 'info', '--json', saved(oddReplay({ version }))));
    assert.deepEqual([info.version, info.score], [version, STORED_SCORE * 10]);
  }
});

test('stage 1 drops its item of type -1, and plays on past its inputs', () => {
  const column = trace(oddReplay({ frames: 60 }));
  assert.equal(column('items').slice(0, 60).at(-1), 1);
  assert.ok(column('items').length > 60);
});

test('stage 1 is cleared through its odd dialogue, and the replay verifies with no fault', () => {
  const replay = join(folderOf(), 'th8_01.rpy');
  succeeds('autoplay', '--data', game, '--stage', '0', '--difficulty', '0', '--lives', '6', replay);
  assert.match(succeeds('verify', '--data', game, replay), /in sync/);
});
