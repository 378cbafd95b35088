// Our frames against the reconstruction's. tests/data/pictures/README.md says where those are from.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { PNG } from 'pngjs';

import { compactCorpus, root } from '../conformance/scenarios.mjs';
import { folderOf, succeeds } from '../tool/tool.mjs';

const pictures = join(root, 'tests/data/pictures');
const TOLERANCE = 8;
const LEAST_SHARE = 0.98;

// Too small to count in a whole picture, so every pixel of these must match: left, top, right, bottom.
const DETAILS = {
  'th8_03-9000.png': { "the boss's bar": [32, 19, 384, 23], 'the power bar': [540, 136, 616, 152] },
  'th8_02-31539.png': { 'the tally of familiars': [32, 38, 80, 52] },
};

function sourcesOf(name) {
  const folder = [pictures, compactCorpus].map((parent) => join(parent, name)).find(existsSync);
  return folder
    ? [folder, join(folder, 'input.rpy')]
    : [join(root, 'build/freegame'), join(pictures, `${name}.rpy`)];
}

function shareAlike(ours, theirs, [left, top, right, bottom]) {
  let alike = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const at = (y * theirs.width + x) * 4;
      alike += [at, at + 1, at + 2].every((i) => Math.abs(ours.data[i] - theirs.data[i]) <= TOLERANCE);
    }
  }
  return alike / ((right - left) * (bottom - top));
}

for (const file of readdirSync(pictures).filter((name) => name.endsWith('.png'))) {
  test(`${file} is drawn as the reconstruction draws it`, (t) => {
    const [, name, frame] = file.match(/^(.+)-(\d+)\.png$/);
    const out = join(folderOf(), file);
    succeeds('screenshot', '--data', ...sourcesOf(name), '--frame', frame, out);
    const [ours, theirs] = [out, join(pictures, file)].map((path) => PNG.sync.read(readFileSync(path)));
    const share = shareAlike(ours, theirs, [0, 0, theirs.width, theirs.height]);
    t.diagnostic(`${(share * 100).toFixed(2)}% of the pixels match`);
    assert.ok(share >= LEAST_SHARE, `only ${share} of the pixels match`);
    for (const [what, area] of Object.entries(DETAILS[file] ?? {}))
      assert.equal(shareAlike(ours, theirs, area), 1, what);
  });
}
