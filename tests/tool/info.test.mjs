import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { compactCorpus } from '../conformance/scenarios.mjs';
import { playersFiles } from '../stand_in/players.mjs';
import { fails, folderOf, needsPlayers, players, succeeds } from './tool.mjs';

const info = (kind, path) => JSON.parse(succeeds(kind, 'info', '--json', path));
const expectations = (name) => Object.entries(JSON.parse(readFileSync(join(players, name), 'utf8')));

test('replay info, as text and as JSON', () => {
  const path = join(compactCorpus, '01-idle-empty/input.rpy');
  const { stages, ...header } = info('replay', path);
  assert.deepEqual(header, {
    version: '0100d', name: 'CORPUS  ', date: '01/01', shot: 4, difficulty: 1, score: 0, spell_card: null,
    game: null, practice: null,
  });
  assert.deepEqual(stages.map(({ stage }) => stage), [0]);
  assert.match(succeeds('replay', 'info', path), /Reimu, Normal, score 0/);
});

test('files that are neither are refused', () => {
  const path = join(folderOf({ page: '<!DOCTYPE html><title>Not found</title>' }), 'page');
  fails(1, /not a replay/, 'replay', 'info', path);
  fails(1, /damaged or cut off/, 'score', 'info', path);
});

test("players' replays give their expected values", needsPlayers, () => {
  const replays = expectations('expected.json');
  assert.ok(replays.length >= 10);
  for (const [name, expected] of replays) {
    const { game, practice, ...rest } = info('replay', join(players, name));
    assert.deepEqual(rest, expected, name);
    assert.equal(game, null, name);
    assert.equal(practice?.kind === 'spell', expected.spell_card !== null, name);
  }
});

test("players' scores give their expected chapters, and their records", needsPlayers, () => {
  for (const [name, { chapters }] of expectations('expected-score.json')) {
    const score = info('score', join(players, name));
    assert.deepEqual(score.chapters, chapters, name);
    assert.equal(score.high_scores.length, chapters.HSCR ?? 0);
  }
  const text = succeeds('score', 'info', join(players, 'Kho-Dialga+touhou-replays/older/score.dat'));
  assert.match(text, /Last Words unlocked: 208\n[^]*Easy +Reimu & Yukari +582593340 +Clear/);
});

const standIns = folderOf(playersFiles());

test("stand-ins for players' replays give the values that were put in", () => {
  const score = 5_123_456_780;
  for (const [name, version, difficulty, card, stages, lives] of [
    ['th8_01.rpy', 'debug', 3, null, [0, 1, 2, 4, 5, 7], 8],
    ['th8_02.rpy', '0100a', 4, null, [8], 2],
    ['th8_03.rpy', '0100d', 1, 20, [1], 8],
  ]) {
    const { practice, ...rest } = info('replay', join(standIns, 'veteran', name));
    assert.deepEqual(rest, {
      version, name: 'Stand-in', date: '01/01', shot: 0, difficulty, score, spell_card: card, game: null,
      stages: stages.map((stage) => ({ stage, score, power: 128, lives, bombs: 3, graze: 0, point_items: 0 })),
    });
    assert.equal(practice?.kind === 'spell', card !== null, name);
  }
});

test("stand-ins for players' scores give their chapters, and their records", () => {
  const always = { TH8K: 1, CLRD: 13, LSNM: 1, FLSP: 1, PLST: 1, VRSM: 1 };
  const newcomer = info('score', join(standIns, 'newcomer/score.dat'));
  assert.deepEqual([newcomer.chapters, newcomer.high_scores], [always, []]);
  const path = join(standIns, 'veteran/score.dat');
  const veteran = info('score', path);
  assert.deepEqual(veteran.chapters, { ...always, HSCR: 12, CATK: 222, PSCR: 2 });
  assert.deepEqual(veteran.high_scores.slice(10), [
    { difficulty: 1, shot: 11, score: 76_543_213, stage: 4, continues: 3, name: '100%s %n', date: '08/15' },
    { difficulty: 3, shot: 3, score: 6_123_456_780, stage: null, continues: 0, name: 'Veteran ', date: '08/15' },
  ]);
  assert.match(succeeds('score', 'info', path), /Last Words unlocked: 208,? 222\n[^]*Easy +Reimu & Yukari +579990000 +Clear/);
});

function expectOtherGamesNamed(folder) {
  for (const [kind, name, game] of [
    ['replay', 'th6_hard_1cc.rpy', /Touhou 6: Embodiment of Scarlet Devil/],
    ['replay', 'th7_lunatic.rpy', /Touhou 7: Perfect Cherry Blossom/],
    ['replay', 'th9_lunatic.rpy', /Touhou 9: Phantasmagoria of Flower View/],
    ['score', 'th07-score.dat', /Touhou 7: Perfect Cherry Blossom/],
  ])
    fails(1, game, kind, 'info', join(folder, 'wrong-game', name));
}

test("other games' files are refused by naming their game", needsPlayers, () => expectOtherGamesNamed(players));
test("stand-ins for other games' files are refused likewise", () => expectOtherGamesNamed(standIns));

test("zeros and text are not taken for another game's scores", () => {
  for (const contents of [Buffer.alloc(4096), 'THIS IS A NOTE, AND NOT A SCORE FILE'])
    fails(1, /is damaged/, 'score', 'info', join(folderOf({ 'score.dat': contents }), 'score.dat'));
});
