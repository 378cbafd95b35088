import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { freeGameWith, tool } from './support/folders.js';
import { awaitScene, choose, press, tapThrough } from './support/keys.js';
import * as player from './support/player.js';
import { readSave, writeSave } from './support/save-files.js';

const REPLAY = 'replay/th8_01.rpy';

// Additions to the first stage, which end it early.
const A_PRIZE_AND_THE_END = `
  sub prize { sprite 0; hitbox 384, 24; wait 9999 }
  timeline { +10: spawn_always prize, 192, 200, 1, -1, 2000000; +700: end_game }`;
const DAWN = `
  sub night { repeat 12 { clock_advance }; delete }
  timeline { +10: spawn_always night, 0, 0, 1, -1, 0; +90: end_game }`;

async function openTitle(page, url, folder) {
  await player.openLauncher(page, url);
  await player.drop(page, folder);
  await player.startGame(page);
  await awaitScene(page, 'title');
}

async function photograph(page, name) {
  await player.expectPicture(page);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

async function playToTheEnd(page) {
  await page.keyboard.down('KeyZ');
  for (const key of ['ArrowLeft', 'ArrowRight', 'ShiftLeft', 'KeyX', 'ArrowRight', 'ArrowLeft']) {
    await page.keyboard.down(key);
    await player.waitFrames(page, 50);
    await page.keyboard.up(key);
  }
  await page.keyboard.up('KeyZ');
  await tapThrough(page, 'play');
  await awaitScene(page, 'result');
  return (await player.status(page)).score;
}

/** What the running game holds, by its own export from the records' first menu. */
async function exportedRecords(page) {
  await writeSave(page, 'score.txt', []);
  await press(page, 'd');
  await expect.poll(async () => (await readSave(page, 'score.txt')).length).toBeGreaterThan(0);
  return (await readSave(page, 'score.txt')).toString();
}

test('a game’s score and replay outlast a reload and a damaged score.dat', async ({
  page,
  host,
  scratch,
}) => {
  test.slow();
  const folder = freeGameWith(scratch, A_PRIZE_AND_THE_END);
  await openTitle(page, host.url, folder);
  await press(page, 'shot shot shot');
  await awaitScene(page, 'play');
  const score = await playToTheEnd(page);
  const entry = `# Normal: Wren & Umber\n\n  No.1  ${score}  BR `;

  await test.step('name the score and save the replay', async () => {
    await press(page, 'right shot down shot');
    await photograph(page, 'name-entry');
    await press(page, 'up up left left shot');
    await player.waitFrames(page, 60);
    await photograph(page, 'end-panel');
    await press(page, 'shot shot shot');
    await photograph(page, 'replay-name');
    await press(page, 'shot');
    await awaitScene(page, 'title');
    writeFileSync(join(scratch, 'saved.rpy'), await readSave(page, REPLAY));
    tool('verify', '--data', folder, join(scratch, 'saved.rpy'));
  });

  await test.step('find the score after a reload', async () => {
    await openTitle(page, host.url, folder);
    await choose(page, 'records');
    await awaitScene(page, 'records');
    expect(await exportedRecords(page)).toContain(entry);
    await press(page, 'shot shot shot');
    await photograph(page, 'ranking');
    await press(page, 'bomb bomb bomb bomb bomb');
    await awaitScene(page, 'title');
  });

  await test.step('play the replay back, past one that is cut off', async () => {
    await writeSave(page, 'replay/th8_02.rpy', (await readSave(page, REPLAY)).subarray(0, 150));
    await choose(page, 'replay');
    await expect(player.notices(page)).toContainText('th8_02.rpy');
    await photograph(page, 'replays');
    await press(page, 'shot shot shot');
    await awaitScene(page, 'replay');
    expect((await player.status(page)).score).toBeLessThan(score);
    await page.keyboard.down('ControlLeft');
    await player.pollStatus(page, 'score').toBe(score);
    await player.waitFrames(page, 60);
    await page.keyboard.up('ControlLeft');
    expect((await player.status(page)).score).toBe(score);
  });

  await test.step('get the score back from the backup', async () => {
    await player.leaveGame(page);
    const damaged = (await readSave(page, 'score.dat')).subarray(0, 100);
    await writeSave(page, 'score.dat', damaged);
    await openTitle(page, host.url, folder);
    await expect(player.notices(page)).toContainText(/damaged.*restored from the backups/);
    expect(await readSave(page, 'backup/score_damaged_1.dat')).toEqual(damaged);
    await choose(page, 'records');
    await awaitScene(page, 'records');
    expect(await exportedRecords(page)).toContain(entry);
  });
});

test('every other screen opens and leads back, and a second game starts', async ({
  page,
  host,
  scratch,
}) => {
  test.slow();
  await openTitle(page, host.url, freeGameWith(scratch, DAWN));

  const visit = async (keys, scene, name) => {
    await press(page, keys);
    expect((await player.status(page)).scene, name).toBe(scene);
    await photograph(page, name);
  };

  await test.step('an ending and its results', async () => {
    await press(page, 'shot shot shot');
    await awaitScene(page, 'ending');
    await player.waitFrames(page, 100);
    await photograph(page, 'ending');
    await tapThrough(page, 'ending');
    await awaitScene(page, 'result');
    await player.waitFrames(page, 60);
    await press(page, 'shot bomb');
    await awaitScene(page, 'title');
  });

  await test.step('the records, whose hidden code opens Extra', async () => {
    await choose(page, 'records');
    await awaitScene(page, 'records');
    await press(page, 'shot');
    await page.keyboard.down('ShiftLeft');
    await press(page, 'right right right right left d d q q q');
    await page.keyboard.up('ShiftLeft');
    await visit('bomb down shot shot shot', 'records', 'cards');
    await visit('bomb bomb bomb down shot', 'records', 'statistics');
    await press(page, 'bomb bomb bomb');
    await awaitScene(page, 'title');
  });

  await test.step('the music room and the options', async () => {
    await choose(page, 'music room');
    await visit('down shot', 'music-room', 'music-room');
    await press(page, 'bomb');
    await awaitScene(page, 'title');
    await choose(page, 'options');
    await visit('up', 'title', 'options');
    await visit('up shot', 'title', 'keys');
    await press(page, 'up shot down shot');
  });

  await test.step('Extra, spell practice, and a second game in practice', async () => {
    await choose(page, 'extra');
    await visit('shot', 'title', 'extra');
    await press(page, 'bomb bomb');
    await choose(page, 'spell practice');
    await visit('shot', 'title', 'spell-practice');
    await press(page, 'bomb bomb');
    await choose(page, 'practice');
    await visit('shot shot', 'title', 'practice');
    await press(page, 'shot');
    await player.pollStatus(page, 'scene').toBe('play');
  });
});
