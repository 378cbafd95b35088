// Replays of the free game's first edition still play. The files in tests/data/free-game/edition1
// were made by a build that had no other edition, and are never made again.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

const ROOT = join(import.meta.dirname, '../..');
const GAME = join(ROOT, 'build/freegame');
const MEMBERS = join(ROOT, 'build/native/freegame-work/members');
const FIRST_EDITION = join(ROOT, 'tests/data/free-game/edition1');

const FINGERPRINTS = {
  'card.rpy': '1378887a3645df8fbb97413d9c39887277f2a626762ee88f5c624c3d2abee9ba',
  'extra.rpy': '3138634a545293dcebb4e93ead6749b1b265e04a59f55b28e7d11887bad2b464',
  'final-a.rpy': 'd3d987d72f9cb8168650256ecee9fa18064776eb4507e90f63db8ae7ef15878a',
  'final-b.rpy': 'cdc1a5fb24fee3adee509f0b2fb0818bcaedf18ac78a3127873652ea6e51d6c1',
};

test("edition 1's scripts keep their bytes", () => {
  const pins = readFileSync(join(FIRST_EDITION, 'scripts.sha256'), 'utf8').trimEnd().split('\n');
  assert.equal(pins.length, 83);
  for (const [hash, name] of pins.map((line) => line.split('  '))) {
    const member = [name.replace('.', '.ed1.'), name]
      .map((each) => join(MEMBERS, each))
      .find(existsSync);
    assert.equal(
      createHash('sha256').update(readFileSync(member)).digest('hex'),
      hash,
      `${name} has changed under old replays; see Editions in docs/free-game.md`,
    );
  }
});

for (const [name, fingerprint] of Object.entries(FINGERPRINTS)) {
  test(`edition 1's ${name} plays as it did, on every frame`, () => {
    const words = ['verify', '--data', GAME, '--json', '--fingerprint', join(FIRST_EDITION, name)];
    const [played] = JSON.parse(execFileSync(join(ROOT, 'build/native/th08-tool'), words));
    assert.deepEqual([played.ok, played.faults, played.fingerprint], [true, 0, fingerprint]);
  });
}
