// Which game a replay needs, and thprac's replays, as the tool tells them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { compactCorpus, root } from '../conformance/scenarios.mjs';
import { fails, folderOf, succeeds } from './tool.mjs';

const FREE = join(root, 'build/freegame');
const UNNAMED = join(compactCorpus, '01-idle-empty');
const RELEASED = join(root, 'tests/data/released-replays/card3.rpy');
const THPRAC = join(root, 'tests/data/thprac-start-values.rpy');

const info = (path) => JSON.parse(succeeds('replay', 'info', '--json', path));

/** The thprac replay, with this text in place of its settings. */
function withSettings(text) {
  const file = readFileSync(THPRAC);
  const block = Buffer.from(`USER....PRAC${text}\0`);
  block.writeUInt32LE(block.length, 4);
  const replay = Buffer.concat([file.subarray(0, file.lastIndexOf('USER')), block]);
  return join(folderOf({ 'prac.rpy': replay }), 'prac.rpy');
}

test('a new replay names its game, which alone plays it', () => {
  const replay = join(folderOf(), 'new.rpy');
  succeeds('autoplay', '--data', FREE, '--card', '2', '--difficulty', '0', replay);
  const { game, practice } = info(replay);
  // Stored replays hold this hash, so neither its method nor that card's scripts may change.
  assert.deepEqual(game, { title: 'Lantern Tide', id: 'free', scripts: '2bbeca05f20ea3c5', edition: 2 });
  assert.deepEqual(practice, { kind: 'spell' });
  assert.match(succeeds('replay', 'info', replay), /Lantern Tide: Wren & Umber, Easy/);
  assert.match(succeeds('verify', '--data', FREE, replay), /in sync \(Wren & Umber, Easy\)/);
  for (const command of ['verify', 'trace'])
    fails(1, /needs Lantern Tide, and this game is Touhou 8/, command, '--data', UNNAMED, replay);
});

test('an earlier replay fits a game of its edition', () => {
  assert.deepEqual(info(RELEASED).game, { title: 'Lantern Tide', id: null, scripts: null, edition: 2 });
  assert.match(succeeds('verify', '--data', FREE, RELEASED), /in sync \(Wren & Umber, Normal\)/);
  fails(1, /needs Lantern Tide, and this game is Touhou 8/, 'verify', '--data', UNNAMED, RELEASED);
  const original = join(UNNAMED, 'input.rpy');
  fails(1, /needs Touhou 8.*, and this game is Lantern Tide/, 'verify', '--data', FREE, original);
});

test("a thprac replay starts with its block's values", () => {
  assert.match(succeeds('verify', '--data', FREE, THPRAC), /reached +50434720 +ok/);
  assert.match(succeeds('replay', 'info', THPRAC), /Started by thprac with lives 8, bombs 3, power 112/);
});

test("each of thprac's settings is read", () => {
  const settings = {
    mode: 1, frame: 900, life: 1, bomb: 2, power: 3, gauge: -4, score: 9999999990, graze: 6, point_total: 7,
    point_stage: 8, time: 9, value: 100, night: 11, familiar: 12, rank: 13, rankLock: true,
  };
  const read = (changes) => info(withSettings(JSON.stringify({ ...settings, ...changes }))).practice;
  const values = {
    lives: 1, bombs: 2, power: 3, gauge: -4, score: 9999999990, graze: 6, point_items: 7, stage_point_items: 8,
    point_value: 100, time: 9, clock: 11, rank: 13, rank_lock: 1, familiars: 12, timeline_frame: 900,
  };
  assert.deepEqual(read({}), { kind: 'thprac', warp: false, values });
  assert.deepEqual(read({ point: 50, life: 1e300 }).values, { ...values, point_items: 50, stage_point_items: 50, lives: 8 });
  assert.deepEqual(Object.keys(read({ rank: 0 }).values).filter((key) => key.startsWith('rank')), []);
  assert.equal(read({ section: 12 }).warp, true);
  assert.deepEqual(read({ mode: 0 }), { kind: 'stage' });
});

test('a warp and a damaged block are named as the cause', () => {
  fails(1, /starts at a thprac warp/, 'verify', '--data', FREE, withSettings('{"mode":1,"section":10203}'));
  fails(1, /thprac noted in it cannot be read/, 'verify', '--data', FREE, withSettings('{"mode":1,"li'));
});

test("Touhou 12.8's replay is named", () => {
  fails(1, /belongs to Touhou 12\.8/, 'replay', 'info', join(root, 'tests/data/th128-stub.rpy'));
});
