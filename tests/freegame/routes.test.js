// The autoplayer clears the free game, and every build of the engine agrees on its replays.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

const BUILD = join(import.meta.dirname, '../../build');
const GAME = join(BUILD, 'freegame');
const NATIVE = [join(BUILD, 'native/th08-tool')];
const WASM = [process.execPath, join(BUILD, 'web/th08-tool.js')];
const UNDER_TEST = process.env.TH08_TOOL ? [process.env.TH08_TOOL] : NATIVE;
const [FINAL_A, FINAL_B, EXTRA] = [6, 7, 8];
const folder = mkdtempSync(join(tmpdir(), 'th08-routes-'));
after(() => rmSync(folder, { recursive: true }));

const run = ([program, ...first], ...words) =>
  execFileSync(program, [...first, ...words], { encoding: 'utf8' });

function verify(tool, ...words) {
  const replays = JSON.parse(run(tool, 'verify', '--data', GAME, '--json', ...words));
  for (const { replay, ok, faults } of replays) assert.deepEqual([ok, faults], [true, 0], replay);
  return replays;
}

// One row for each of the 12 shot types: its difficulty and its last stage.
const GAMES = [
  [0, FINAL_A],
  [1, FINAL_B],
  [2, FINAL_A],
  [3, FINAL_B],
  [3, FINAL_A],
  [4, EXTRA],
  [0, FINAL_B],
  [4, EXTRA],
  [1, FINAL_A],
  [4, EXTRA],
  [2, FINAL_B],
  [4, EXTRA],
];

for (const [shot, [difficulty, lastStage]] of GAMES.entries()) {
  test(`shot ${shot} clears stage ${lastStage} on difficulty ${difficulty}, alike as Wasm`, () => {
    const replay = join(folder, `${shot}.rpy`);
    const route = lastStage === FINAL_B ? ' --final-b' : '';
    const options = `--shot ${shot} --difficulty ${difficulty}${route}`.split(' ');
    assert.match(run(NATIVE, 'autoplay', '--data', GAME, ...options, replay), /: cleared\n$/);

    const [native] = verify(NATIVE, '--fingerprint', replay);
    assert.equal(native.stages.length, lastStage === EXTRA ? 1 : 6);
    assert.equal(native.stages.at(-1).stage, lastStage);
    assert.deepEqual(verify(WASM, '--fingerprint', replay), [native]);
  });
}

test('the game comes with four demos and a replay of each last stage, all in sync', () => {
  const replays = verify(UNDER_TEST);
  assert.equal(replays.filter(({ replay }) => replay.startsWith('demorpy')).length, 4);
  assert.deepEqual(
    replays.slice(4).map(({ stages }) => stages.at(-1).stage),
    [FINAL_A, FINAL_B, EXTRA],
  );
});

test('the doctor finds nothing wrong with it', () => {
  assert.match(run(UNDER_TEST, 'doctor', '--data', GAME), /: 0 faults, 0 notes\.\n$/);
});
