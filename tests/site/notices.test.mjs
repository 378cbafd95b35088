import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { FONTS } from '../../scripts/site/notices.mjs';

test('every font that the build installs has its licence in the notices', () => {
  const script = readFileSync(new URL('../../scripts/lib.sh', import.meta.url), 'utf8');
  assert.deepEqual(
    Object.values(FONTS).sort(),
    script
      .match(/fonts-[\w-]+/g)
      .map((name) => `/usr/share/doc/${name}/copyright`)
      .sort(),
  );
});
