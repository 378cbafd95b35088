// The launcher shows the keys that the engine binds.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ACTIONS } from '../../pwa/launcher/controls/actions.js';
import { RUNS } from '../../pwa/launcher/controls/key-names.js';

function rowsOf(name, pattern) {
  const source = readFileSync(new URL(`../../src/platform/${name}`, import.meta.url), 'utf8');
  return [...source.matchAll(pattern)].map((match) => match.slice(1));
}

test('both sides have the same actions and defaults', () => {
  assert.deepEqual(
    ACTIONS.map(({ name, key, pad }) => [name, key, pad]),
    rowsOf('bindings.c', /^ {4}\{"(\w+)", "([\w ]+)", (?:NULL|"(\w+)"),/gm),
  );
});

test('both sides give keys the same names', () => {
  assert.deepEqual(
    RUNS.map((run) => run.map(String)),
    rowsOf('key_names.c', /\{(\d+), "([\w ]+)"\}/g),
  );
});
