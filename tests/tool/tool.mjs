// Runs th08-tool on files in a scratch folder.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';

import { root, runTool } from '../conformance/scenarios.mjs';

export const thtk = join(root, 'tests/data/thtk');
export const players = join(process.env.TH08_TEST_DATA ?? join(root, '../shared'), 'data/players');
export const needsPlayers = { skip: !existsSync(players) && 'needs TH08_TEST_DATA' };

const base = mkdtempSync(join(tmpdir(), 'th08 東方 '));
after(() => rmSync(base, { recursive: true }));

export function folderOf(files = {}) {
  const folder = mkdtempSync(join(base, 'case'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export function succeeds(...args) {
  const { status, stdout, stderr } = runTool(args);
  assert.equal(stderr, '');
  assert.equal(status, 0);
  return stdout;
}

export function fails(expectedStatus, cause, ...args) {
  const { status, stderr } = runTool(args);
  assert.match(stderr, cause);
  assert.doesNotMatch(stderr, /Sanitizer|runtime error/);
  assert.equal(status, expectedStatus);
  return stderr;
}
