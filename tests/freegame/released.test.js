// Nothing in the engine or the free game may change how a released replay plays. Commit 145c724
// recorded these replays and printed their fingerprints, which are never made again.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';

const ROOT = join(import.meta.dirname, '../..');
const TOOL = join(ROOT, 'build/native/th08-tool');
const RELEASED = join(ROOT, 'tests/data/released-replays');

const verify = (...replays) =>
  JSON.parse(
    execFileSync(TOOL, ['verify', '--data', join(ROOT, 'build/freegame'), '--json', '--fingerprint', ...replays]),
  );

test('each released replay is in sync, and plays as it did on every frame', () => {
  const played = [...verify(), ...verify(RELEASED)];
  assert.deepEqual(
    played.filter(({ ok, faults }) => !ok || faults > 0),
    [],
  );
  assert.deepEqual(
    Object.fromEntries(played.map(({ replay, fingerprint }) => [basename(replay), fingerprint])),
    JSON.parse(readFileSync(join(RELEASED, 'fingerprints.json'), 'utf8')),
  );
  // That release called these two out of sync.
  assert.deepEqual(
    played.filter(({ stages }) => stages[0].playback_bonus > 0).map(({ replay }) => basename(replay)),
    ['stage6-solo.rpy', 'stage7-solo.rpy'],
  );
});
