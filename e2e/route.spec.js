import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { freeMembers, packArchive, tool, writeFolder } from './support/folders.js';
import { memorySize, watchMemory } from './support/memory.js';
import { FREE_GAME_FOLDER } from './support/paths.js';
import * as player from './support/player.js';
import { readSave } from './support/save-files.js';
import { storedSaves } from './support/stored.js';

const FINAL_A = 6;
const FINAL_B = 7;
const LONG = { timeout: 280_000 };

for (const [link, name, lastStage] of [
  ['th08-web', 'th8_01.rpy', FINAL_A],
  ['th08-web-firefox', 'th8_02.rpy', FINAL_B],
]) {
  test(`${link} plays a whole route to its recorded score @long`, async ({ page, host }, info) => {
    test.slow();
    const replay = join(FREE_GAME_FOLDER, 'replay', name);
    const { score } = JSON.parse(tool('replay', 'info', '--json', replay));
    await player.openLauncher(page, `${host.url}${link}.html`);
    await player.drop(page, replay);
    await player.pollStatus(page, 'scene').toBe('replay');

    await page.keyboard.down('ControlLeft');
    await player.pollStatus(page, 'stage', LONG).toBe(lastStage);
    await player.expectPicture(page);
    await page.screenshot({ path: info.outputPath('last-stage.png') });
    await player.pollStatus(page, 'score', LONG).toBe(score);
  });
}

/** The free game with nothing in its stages but their last dialogues, so that anyone clears it. */
function emptyStages(scratch) {
  const members = freeMembers(scratch);
  const [source, script] = [join(scratch, 'empty.ecl.txt'), join(scratch, 'empty.ecl')];
  writeFileSync(source, 'sub idle {\n return\n}\ntimeline {\n1:\n dialogue 1\n wait_dialogue\n}\n');
  tool('asm', source, script);
  for (const stage of ['1', '2', '3', '4a', '4b', '5', '6']) {
    members[`ecldata${stage}.ecl`] = readFileSync(script);
  }
  return writeFolder(join(scratch, 'game'), { 'th08.dat': packArchive(scratch, members) });
}

async function pressUntil(page, key, scene) {
  await expect(async () => {
    if ((await player.status(page)).scene !== scene) await page.keyboard.press(key);
    expect((await player.status(page)).scene).toBe(scene);
  }).toPass({ intervals: [150] });
}

test('a clear leads to the ending, the results and a second game, in the same memory', async ({
  page,
  host,
  scratch,
}, info) => {
  test.slow();
  await watchMemory(page);
  await player.openLauncher(page, host.url);
  await player.drop(page, emptyStages(scratch));
  await player.startGame(page);
  await player.enterStageOne(page);
  const memory = await memorySize(page);

  await page.keyboard.down('ControlLeft');
  await pressUntil(page, 'KeyZ', 'ending');
  expect((await player.status(page)).stage).toBe(FINAL_A);
  await player.waitFrames(page, 240);
  await page.screenshot({ path: info.outputPath('ending.png') });
  await pressUntil(page, 'KeyZ', 'result');
  await page.keyboard.up('ControlLeft');
  await player.waitFrames(page, 60);
  await page.screenshot({ path: info.outputPath('results.png') });
  await pressUntil(page, 'KeyZ', 'title');
  expect((await storedSaves(page)).map(({ key }) => key[1])).toContain('replay/th8_01.rpy');

  await player.enterStageOne(page);
  await player.pollStatus(page, 'stage').toBe(0);
  await player.expectPicture(page);
  expect(await memorySize(page)).toBe(memory);
  await expect(page.getByRole('alert')).toBeHidden();
});

/** The free game as it is, but for a player whom nothing can hit. */
function withoutHitbox(scratch) {
  const members = freeMembers(scratch);
  const [source, table] = [join(scratch, 'player.sht.txt'), join(scratch, 'player.sht')];
  for (const name of ['ply00a.sht', 'ply00as.sht']) {
    writeFileSync(table, members[name]);
    writeFileSync(source, tool('disasm', table).replace(/hit_size = [\d.]+/, 'hit_size = -4000.0'));
    tool('asm', source, table);
    members[name] = readFileSync(table);
  }
  return writeFolder(join(scratch, 'game'), { 'th08.dat': packArchive(scratch, members) });
}

/** Each frame then claims to have taken long enough for five steps. */
function hurryClock() {
  let now = performance.now();
  self.requestAnimationFrame = (callback) => setTimeout(() => callback((now += 90)), 4);
}

test('offline, a folder checks itself and plays a whole game, whose replay verifies @long', async ({
  page,
  host,
  scratch,
}) => {
  test.setTimeout(30 * 60_000);
  const folder = withoutHitbox(scratch);
  mkdirSync(join(folder, 'replay'));
  tool('autoplay', '--data', folder, '--stage', '0', join(folder, 'replay/th8_15.rpy'));
  await player.openLauncher(page, host.url);
  await player.waitUntilOfflineReady(page);
  host.stop();
  await player.openLauncher(page, host.url);
  await player.drop(page, folder);
  await expect(page.locator('#folder-check')).toContainText('No problems found');
  for (const worker of page.workers()) worker.evaluate(hurryClock).catch(() => {});
  await player.startGame(page);
  await player.enterStageOne(page);

  // She skips every dialogue and never stops steering, not even under a stage's results.
  await page.keyboard.down('ControlLeft');
  for (let turn = 0; (await player.status(page)).scene === 'play'; turn++) {
    const key = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowRight', 'ArrowLeft', 'ArrowDown'];
    await page.keyboard.down(key[turn % key.length]);
    await page.keyboard.down('KeyZ');
    await player.waitFrames(page, 20);
    await page.keyboard.up('KeyZ');
    await page.keyboard.up(key[turn % key.length]);
  }
  await pressUntil(page, 'KeyZ', 'result');
  await page.keyboard.up('ControlLeft');
  await pressUntil(page, 'KeyZ', 'title');

  const replay = join(scratch, 'whole.rpy');
  writeFileSync(replay, await readSave(page, 'replay/th8_01.rpy'));
  const [verdict] = JSON.parse(tool('verify', '--data', folder, '--json', replay));
  expect(verdict.ok).toBe(true);
  expect(verdict.stages.map(({ stage }) => stage)).toEqual([0, 1, 2, 4, 5, FINAL_A]);
});
