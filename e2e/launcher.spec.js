import AxeBuilder from '@axe-core/playwright';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { archiveWithoutDemos, writeFolder } from './support/folders.js';
import * as player from './support/player.js';

const SIZES = { desktop: { width: 1366, height: 768 }, phone: { width: 360, height: 740 } };

test('the launcher is accessible, and fits phones and desktops', async ({
  page,
  host,
  scratch,
}, info) => {
  await player.openLauncher(page, host.url);
  await player.drop(
    page,
    writeFolder(join(scratch, '東方永夜抄'), { 'th08.dat': archiveWithoutDemos() }),
  );
  await expect(player.button(page, 'Start')).toBeVisible();
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    await page.getByRole('tab').first().click();
    for (const tab of await page.getByRole('tab').all()) {
      await expect(tab).toHaveAttribute('aria-selected', 'true');
      const path = info.outputPath(`${name}-${await tab.textContent()}.png`);
      await page.screenshot({ path, fullPage: true });
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        size.width,
      );
      await page.keyboard.press('ArrowRight');
    }
  }
});

test('the keyboard alone starts and leaves a game @firefox', async ({ page, host }) => {
  const tabTo = async (name) => {
    const focused = () =>
      player.button(page, name).evaluate((one) => one === document.activeElement);
    for (let presses = 0; presses < 5 && !(await focused()); presses++)
      await page.keyboard.press('Tab');
    await expect(player.button(page, name)).toBeFocused();
  };
  await player.openLauncher(page, host.url);
  await tabTo('Play the free game');
  await page.keyboard.press('Enter');
  await expect(page.locator('#canvas')).toBeFocused();
  await tabTo('Leave the game');
  await page.keyboard.press('Enter');
  await player.pollStatus(page, 'scene').toBe('launcher');
});

test('a Japanese browser gets Japanese, and a change of language is remembered @firefox', async ({
  chrome,
  host,
  scratch,
}) => {
  const page = await chrome.start({ locale: 'ja-JP' });
  await page.goto(host.url);
  await expect(player.button(page, 'フリーゲームで遊ぶ')).toBeEnabled();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  const replay = join(writeFolder(join(scratch, 'old'), { 'th7_01.rpy': 'T7RP' }), 'th7_01.rpy');
  await player.drop(page, replay);
  await expect(player.notices(page)).toContainText('これは 東方妖々夢 のリプレイです。');
  await player.button(page, 'English').click();
  await player.drop(page, replay);
  await expect(player.notices(page)).toContainText('This replay belongs to Touhou 7');
  await player.openLauncher(page);
  await player.openLauncher(page, host.url);
});
