// The autoplayer clears the free game, and every build of the engine agrees on its replays.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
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

// One row for each of the 12 shot types: its team, its difficulty and its last stage. Each team comes
// to each last stage once.
const GAMES = [
  ['Wren', 0, FINAL_A],
  ['Flint', 1, FINAL_B],
  ['Pin', 2, FINAL_A],
  ['Sorrel', 3, FINAL_B],
  ['Wren', 0, FINAL_B],
  ['Wren', 4, EXTRA],
  ['Flint', 3, FINAL_A],
  ['Flint', 4, EXTRA],
  ['Pin', 2, FINAL_B],
  ['Pin', 4, EXTRA],
  ['Sorrel', 1, FINAL_A],
  ['Sorrel', 4, EXTRA],
];

const replayOf = (shot) => join(folder, `${shot}.rpy`);
const reports = GAMES.map(([, difficulty, lastStage], shot) => {
  const route = lastStage === FINAL_B ? ' --final-b' : '';
  const options = `--shot ${shot} --difficulty ${difficulty} --list-cards${route}`.split(' ');
  return run(NATIVE, 'autoplay', '--data', GAME, ...options, replayOf(shot));
});

for (const [shot, [, difficulty, lastStage]] of GAMES.entries()) {
  test(`shot ${shot} clears stage ${lastStage} on difficulty ${difficulty}, alike as Wasm`, () => {
    assert.match(reports[shot], /: cleared\n$/);
    const [native] = verify(NATIVE, '--fingerprint', replayOf(shot));
    assert.equal(native.stages.length, lastStage === EXTRA ? 1 : 6);
    assert.equal(native.stages.at(-1).stage, lastStage);
    assert.deepEqual(verify(WASM, '--fingerprint', replayOf(shot)), [native]);
  });
}

test('all nine stages last two to three minutes in those games', () => {
  const stages = new Set();
  for (const [shot, report] of reports.entries()) {
    for (const [, stage, frames] of report.matchAll(/^stage (\w+): (\d+) frames/gm)) {
      const seconds = frames / 60;
      assert.ok(seconds >= 120 && seconds <= 180, `shot ${shot}, stage ${stage}: ${seconds} s`);
      stages.add(stage);
    }
  }
  assert.equal(stages.size, 9);
});

test('every card of the last stages is met, by the teams that its hint names', () => {
  const [FIRST_OF_FINALS, FIRST_OF_EXTRA, FIRST_LAST_WORD] = [119, 191, 205];
  const members = join(BUILD, 'native/freegame-work/members');
  const info = readFileSync(join(members, 'game.txt'), 'utf8');
  const teams = ['Wren', 'Flint', 'Pin', 'Sorrel'];
  // A card of the finals has one id for each difficulty.
  const easiest = (id) => (id < FIRST_OF_EXTRA ? id - ((id - FIRST_OF_FINALS) % 4) : id);
  const met = reports.flatMap((report, shot) =>
    [...report.matchAll(/^ {2}card (\d+)/gm)].map(([, id]) => [easiest(+id), GAMES[shot][0]]),
  );
  for (let id = FIRST_OF_FINALS; id < FIRST_LAST_WORD; id++) {
    const hint = new RegExp(`^hint\\.${id} = Meet it with (.*)`, 'm').exec(info)?.[1];
    assert.deepEqual(
      teams.filter((team) => met.some(([card, by]) => card === easiest(id) && by === team)),
      teams.filter((team) => hint?.includes(team) ?? true),
      `card ${id}`,
    );
  }
});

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
