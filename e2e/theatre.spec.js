import { join } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { tool } from './support/folders.js';
import { FREE_GAME_FOLDER, REPLAY } from './support/paths.js';
import * as player from './support/player.js';

const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
const position = async (page) => Number(await timeline(page).inputValue());
const score = async (page) => (await player.status(page)).score;

/** Each key gets a frame of its own, as a person's would. */
async function type(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await player.waitFrames(page, 3);
  }
}

test('a replay can be paused, sought by keyboard, stepped and taken over', async ({
  page,
  host,
  scratch,
}, info) => {
  const replay = join(scratch, 'stage.rpy');
  const report = tool('autoplay', '--data', FREE_GAME_FOLDER, '--stage', '0', replay);
  const finalScore = Number(/score (\d+)/.exec(report)[1]);
  await player.openLauncher(page, host.url);
  await player.drop(page, replay);
  await player.button(page, 'Hitboxes').click();
  await type(page, 'Space');
  await expect(player.button(page, 'Play')).toBeVisible();
  await expect(player.button(page, 'Hitboxes')).toHaveAttribute('aria-pressed', 'true');
  await player.button(page, 'Hitboxes').click();
  await player.button(page, 'Display').click();
  await type(page, 'Escape');
  await expect(page.locator('#game-display')).toBeHidden();
  expect((await player.status(page)).scene).toBe('replay');

  await expect(async () => {
    await timeline(page).press('End');
    await player.pollStatus(page, 'score', { timeout: 2000 }).toBe(finalScore);
  }).toPass();
  await expect(page.locator('#theatre-marks [data-kind=card]')).not.toHaveCount(0);
  await expect(player.notices(page)).not.toContainText('out of sync');

  await timeline(page).press('Home');
  await player.pollStatus(page, 'score').toBe(0);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) {
    await timeline(page).press(key);
  }
  await expect(timeline(page)).toHaveValue('600');
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', /^0:10 /);
  await player.button(page, 'Previous frame').click();
  await expect(timeline(page)).toHaveValue('599');
  await type(page, 'Period', 'Period');
  await expect(timeline(page)).toHaveValue('601');

  await player.button(page, 'Next mark').click();
  await expect.poll(() => position(page)).toBeGreaterThan(601);
  const card = await position(page);
  await player.button(page, 'Hitboxes').click();
  await type(page, 'KeyI');
  await expect(player.button(page, 'Inputs')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('4×');
  await player.button(page, 'Play').click();
  await expect.poll(() => position(page)).toBeGreaterThan(card + 240);
  await player.button(page, 'Pause').click();
  await expect(player.button(page, 'Play')).toBeVisible();
  await player.expectPicture(page);
  await page.screenshot({ path: info.outputPath('theatre.png') });

  const scoreThen = await score(page);
  await player.button(page, 'Take over').click();
  await player.pollStatus(page, 'scene').toBe('play');
  await expect(timeline(page)).toBeHidden();
  expect(await score(page)).toBe(scoreThen);
  await player.playUntilScoreRises(page);
});

test('a replay that misses its score is said to go out of sync, and Esc leaves it', async ({
  page,
  host,
}, info) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await player.openLauncher(page, host.url);
  await player.drop(page, REPLAY);
  await expect(player.notices(page)).toContainText('goes out of sync in stage 1');
  const [picture, notice] = await Promise.all(
    [page.locator('#canvas'), player.notices(page)].map((part) => part.boundingBox()),
  );
  expect(notice.y).toBeGreaterThanOrEqual(picture.y + picture.height - 1);
  await timeline(page).click();
  await expect.poll(() => position(page)).toBeGreaterThan(600);
  await page.screenshot({ path: info.outputPath('phone.png') });
  await page.keyboard.press('Escape');
  await player.pollStatus(page, 'scene').toBe('title');
  await player.drop(page, REPLAY);
  await player.button(page, 'Close the replay').click();
  await player.pollStatus(page, 'scene').toBe('title');
});

test('Next death stops at each death that the tool finds, by mouse and by finger', async ({
  chrome,
  host,
}, info) => {
  const { deaths } = JSON.parse(tool('analyze', '--data', FREE_GAME_FOLDER, REPLAY, '--json'));
  const page = await chrome.start({ hasTouch: true, viewport: { width: 390, height: 700 } });
  await player.openLauncher(page, host.url);
  await player.drop(page, REPLAY);
  await expect(player.notices(page)).toContainText('goes out of sync');
  await timeline(page).press('Home');
  await player.button(page, 'Next death').click();
  await expect.poll(() => position(page)).toBe(deaths[0].frame);
  await player.button(page, 'Next death').tap();
  await expect.poll(() => position(page)).toBe(deaths[1].frame);
  await expect(player.button(page, 'Play')).toBeVisible();
  await page.screenshot({ path: info.outputPath('death.png') });
});

test('an assisted game rewinds, loads its state and retries', async ({ page, host }, info) => {
  await player.openLauncher(page, host.url);
  await player.startGame(page, 'Play the free game');
  await player.enterStageOne(page);
  await type(page, 'Escape', 'KeyT', 'ArrowDown', 'KeyZ');
  await expect(player.notices(page)).toContainText('Assisted play is not recorded');

  const scoreAtStart = await score(page);
  await player.playUntilScoreRises(page);
  await type(page, 'Escape', 'KeyK');
  const saved = await score(page);
  await page.keyboard.down('Backspace');
  await player.pollStatus(page, 'score').toBe(scoreAtStart);
  await page.keyboard.up('Backspace');
  await type(page, 'KeyL');
  await player.pollStatus(page, 'score').toBe(saved);

  await page.screenshot({ path: info.outputPath('assisted.png') });
  await type(page, 'KeyR');
  await player.pollStatus(page, 'score').toBe(scoreAtStart);
});
