import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { compactCorpus, root } from '../conformance/scenarios.mjs';
import { standInFolder } from '../stand_in/folder.mjs';
import { fails, folderOf, succeeds } from './tool.mjs';

const FREE = join(root, 'build/freegame');

function sections(data, stage, ...options) {
  const { sections: found } = JSON.parse(succeeds('sections', '--data', data, '--stage', `${stage}`, '--json', ...options.map(String)));
  const frames = found.map(({ frame }) => frame);
  assert.deepEqual(frames, [...new Set(frames)].sort((a, b) => a - b));
  assert.ok(found.every(({ name }) => name));
  return found;
}

const outline = (found) => found.map(({ kind, card, midboss }) => `${midboss ? 'mid-' : ''}${card ?? kind}`).join(' ');

test("the conformance scenarios' bosses have the phases that their scripts declare", () => {
  for (const [name, stage, shot, difficulty, expected] of [
    ['54-boss-thresholds', 0, 6, 1, 'stage nonspell nonspell nonspell'],
    ['55-boss-timeouts', 0, 0, 1, 'stage nonspell 2 2 4'],
    ['57-boss-card-failed', 2, 4, 1, 'stage 33 33 44'],
    ['58-boss-last-spell', 7, 1, 1, 'stage 150 170'],
    ['88-edge-boss', 3, 6, 2, 'stage 55 59 63'],
  ])
    assert.equal(outline(sections(join(compactCorpus, name), stage, '--shot', shot, '--difficulty', difficulty)), expected, name);
});

test('stage 1 of the free game has its waves, its midboss, its boss and her Last Spell', () => {
  const found = sections(FREE, 0, '--difficulty', 3);
  assert.equal(outline(found), 'stage stage stage mid-nonspell mid-1 stage stage nonspell 5 nonspell 9 12');
  assert.equal(found[4].name, 'Ripple "Skipping Stones"');
});

test('the cards are those that a whole play of the stage meets, in the stand-in too', () => {
  for (const data of [FREE, standInFolder()]) {
    const played = succeeds('autoplay', '--data', data, '--stage', '0', '--difficulty', '0', '--list-cards', join(folderOf(), 'played.rpy'));
    const met = [...played.matchAll(/^ {2}card (\d+)/gm)].map(([, id]) => Number(id));
    assert.ok(met.length > 0);
    assert.deepEqual(sections(data, 0, '--difficulty', 0).flatMap(({ card }) => card ?? []), met);
  }
});

test('a stage or a difficulty that does not exist is refused', () => {
  fails(2, /--stage/, 'sections', '--data', FREE, '--stage', '9');
  fails(2, /Extra/, 'sections', '--data', FREE, '--stage', '0', '--difficulty', '4');
  fails(1, /ecldata|stg|stage/, 'sections', '--data', join(compactCorpus, '01-idle-empty'), '--stage', '2');
});
