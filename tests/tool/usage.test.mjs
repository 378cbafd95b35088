import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { compactCorpus, runTool } from '../conformance/scenarios.mjs';
import { fails, folderOf, succeeds } from './tool.mjs';

test('help goes to standard output', () => {
  assert.match(succeeds('--help'), /archive extract FILE DIR[^]*doctor --data DIR/);
  assert.match(succeeds('replay', 'info', '-h'), /replay info \[--json\] FILE/);
});

for (const [cause, ...args] of [
  [/Usage/],
  [/"unpack" is not a whole command/, 'unpack'],
  [/"archive" is not a whole command/, 'archive'],
  [/DIR is missing[^]*archive extract FILE DIR/, 'archive', 'extract', 'th08.dat'],
  [/"b" is one argument too many/, 'archive', 'list', 'a', 'b'],
  [/no option --jsno/, 'replay', 'info', '--jsno', 'a'],
  [/--json takes no value/, 'score', 'info', '--json=1', 'a'],
  [/--data is missing/, 'doctor'],
  [/--data needs a value/, 'doctor', '--data'],
  [/does not say its kind/, 'disasm', 'notes.bin'],
  [/--kind takes ecl/, 'asm', 'a', 'b', '--kind=elf'],
])
  test(`wrong usage exits with 2: ${args.join(' ')}`, () => fails(2, cause, ...args));

test('a file that is not there exits with 1', () => {
  const absent = join(folderOf(), 'absent.ecl');
  for (const command of [
    ['archive', 'list', absent],
    ['archive', 'pack', absent, `${absent}.dat`],
    ['replay', 'info', '--', absent],
    ['score', 'info', absent],
    ['asm', absent, `${absent}.out`],
    ['disasm', absent],
    ['doctor', `--data=${absent}`],
  ])
    fails(1, /absent\.ecl: No such file/, ...command);
});

test('what could not be played is not said to have failed in play', () => {
  const game = join(compactCorpus, '01-idle-empty');
  const junk = join(folderOf({ 'junk.rpy': 'junk' }), 'junk.rpy');
  const verified = fails(1, /1 of 1 replays could not be played/, 'verify', '--data', game, junk);
  assert.doesNotMatch(verified, /did not reach/);
  const { stdout, status } = runTool(['autoplay', '--data', game, '--stage', '5', junk]);
  assert.deepEqual([stdout, status], ['', 1]);
});
