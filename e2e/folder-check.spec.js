import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { freeArchive, musicHeader, writeFolder } from './support/folders.js';
import { FREE_GAME_FOLDER, SMALL_GAME_FOLDER } from './support/paths.js';
import * as player from './support/player.js';

const state = (page) => page.locator('#folder-check');

/** Whether the launcher has said that a check runs, from now on. */
async function watchForCheck(page) {
  await state(page).evaluate((line) => {
    window.sawCheck = false;
    new MutationObserver(() => (window.sawCheck ||= line.textContent.includes('Checking'))).observe(
      line,
      { subtree: true, childList: true },
    );
  });
  return () => page.evaluate(() => window.sawCheck);
}

test('a folder checks itself once, gives way to a game, and again when it changes', async ({
  page,
  host,
  scratch,
}, info) => {
  const folder = writeFolder(join(scratch, 'game'), {
    'th08.dat': freeArchive(),
    'replay/th8_01.rpy': readFileSync(join(FREE_GAME_FOLDER, 'replay/th8_01.rpy')),
    'replay/another game.rpy': readFileSync(join(SMALL_GAME_FOLDER, 'input.rpy')),
  });
  await page.setViewportSize({ width: 1000, height: 700 });
  await player.openLauncher(page, host.url);
  await player.drop(page, folder);
  await expect(state(page)).toContainText('Checking this copy');
  await player.startGame(page);
  await player.waitFrames(page, 30);
  await expect(state(page)).toContainText('Checking this copy');
  await player.leaveGame(page);
  await expect(state(page)).toContainText(/No problems found.*\(5\).*Others \(1\)/);
  await page.screenshot({ path: info.outputPath('sound.png') });

  await player.openLauncher(page, host.url);
  const sawCheck = await watchForCheck(page);
  await player.drop(page, folder);
  await expect(state(page)).toContainText('No problems found');
  expect(await sawCheck()).toBe(false);

  await page.setViewportSize({ width: 375, height: 700 });
  writeFolder(folder, { 'thbgm.dat': musicHeader(0x700), 'score.dat': 'cut', 'th08.cfg': '' });
  await player.drop(page, folder);
  await expect(state(page)).toContainText('Problems found: 3. The archive is sound');
  await page.screenshot({ path: info.outputPath('bad-files.png'), fullPage: true });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await player.button(page, 'Open the report').click();
  await expect(page.getByRole('textbox', { name: 'Report' })).toHaveValue(
    /fault: thbgm\.dat: .*another Touhou game\nfault: score\.dat: .*\nfault: th08\.cfg: is empty/,
  );
  await page.screenshot({ path: info.outputPath('report.png') });
  await player.button(page, 'Close').click();

  writeFolder(folder, { 'th08.dat': freeArchive().fill(0, 40, 400_000) });
  await player.drop(page, folder);
  await expect(state(page)).toContainText('th08.dat is damaged');
  await player.button(page, 'Forget folder').click();
  await expect(state(page)).toBeHidden();
});
