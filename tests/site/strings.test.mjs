import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES, languageFor } from '../../pwa/launcher/languages.js';
import { STRINGS } from '../../pwa/launcher/strings.js';

const values = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test('every string has its English and its Japanese', () => {
  for (const [key, [english, japanese]] of Object.entries(STRINGS)) {
    assert.ok(english && japanese, key);
  }
});

test('every translation takes the same values as its English', () => {
  for (const { tag, strings } of LANGUAGES) {
    for (const [key, text] of Object.entries(strings)) {
      assert.ok(key in STRINGS, `${tag} has an unknown string, ${key}`);
      assert.deepEqual(values(text), values(STRINGS[key][0]), `${key} in ${tag}`);
    }
  }
});

test('a tag finds its language, and an unknown one English', () => {
  const found = ['ja', 'ja-JP', 'JA', 'jam', 'en-GB', 'tlh', ''].map((tag) => languageFor(tag).tag);
  assert.deepEqual(found, ['ja', 'ja', 'ja', 'en', 'en', 'en', 'en']);
});
