/** The replays that the idle title plays in turn. The autoplayer recorded them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @type {import('../tools/members.js').Member[]} */
export default [0, 1, 2, 3].map((number) => {
  const name = `demorpy${number}.rpy`;
  return { name, bytes: () => readFileSync(join(import.meta.dirname, name)) };
});
