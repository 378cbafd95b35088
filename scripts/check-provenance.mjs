// The provenance gate: node scripts/check-provenance.mjs [SITE]

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkSite, checkTrackedFiles } from './site/provenance.mjs';

const repository = fileURLToPath(new URL('..', import.meta.url));
const site = process.argv[2] ?? join(repository, 'build/web-dist');
const isCheckout = existsSync(join(repository, '.git'));

const problems = [
  ...checkSite(site).map((problem) => `site: ${problem}`),
  ...(isCheckout ? checkTrackedFiles(repository) : []).map((problem) => `tracked: ${problem}`),
];
if (problems.length > 0) {
  console.error(`The provenance gate failed:\n  ${problems.join('\n  ')}`);
  process.exit(1);
}
console.log(`The provenance gate passed${isCheckout ? '' : ' (site only: not a git checkout)'}.`);
