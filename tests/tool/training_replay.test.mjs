// The file is a state that was saved 100 frames into a drill of the free game's first boss card.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { tool } from '../../e2e/support/folders.js';
import { FREE_GAME_FOLDER } from '../../e2e/support/paths.js';

const STATE = join(import.meta.dirname, '../data/saved-state.rpy');

test('a stored state stays in sync, and verify calls it training', () => {
  const verify = (...options) => tool('verify', '--data', FREE_GAME_FOLDER, ...options, STATE);
  assert.match(verify(), /in sync \(.*, Lunatic, training\)/);
  const [report] = JSON.parse(verify('--json'));
  assert.deepEqual([report.ok, report.training], [true, true]);
});

test('replay info says how its training started', () => {
  assert.match(
    tool('replay', 'info', STATE),
    /^Training, not an ordinary run, from frame 5658, with power 128, seed \d+$/m,
  );
});
