import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { compactCorpus } from '../conformance/scenarios.mjs';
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

test("other games' files are refused by naming their game", needsPlayers, () => {
  for (const [kind, name, game] of [
    ['replay', 'th6_hard_1cc.rpy', /Touhou 6: Embodiment of Scarlet Devil/],
    ['replay', 'th7_lunatic.rpy', /Touhou 7: Perfect Cherry Blossom/],
    ['replay', 'th9_lunatic.rpy', /Touhou 9: Phantasmagoria of Flower View/],
    ['score', 'th07-score.dat', /Touhou 7: Perfect Cherry Blossom/],
  ])
    fails(1, game, kind, 'info', join(players, 'wrong-game', name));
});
