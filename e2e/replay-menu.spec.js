import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { archiveWithoutDemos, writeFolder } from './support/folders.js';
import { awaitScene, choose, press } from './support/keys.js';
import { FREE_GAME_FOLDER } from './support/paths.js';
import * as player from './support/player.js';
import { storeCopies } from './support/save-files.js';

const LONG_NAME = `${'東方永夜抄　'.repeat(13)}.rpy`;

test('the Replay menu reads one page of 2,000 replays, and plays one with a long name', async ({
  page,
  host,
  scratch,
}, info) => {
  const shipped = (name) => readFileSync(join(FREE_GAME_FOLDER, 'replay', name));
  const files = {
    'th08.dat': archiveWithoutDemos(),
    [`replay/${LONG_NAME}`]: shipped('th8_01.rpy'),
  };
  await player.openLauncher(page, host.url);
  await player.drop(page, writeFolder(join(scratch, 'game'), files));
  await player.startGame(page);
  await storeCopies(page, shipped('th8_03.rpy'));
  await awaitScene(page, 'title');
  await choose(page, 'replay');
  expect(await page.evaluate(() => window.replaysRead.length)).toBe(15);

  await press(page, 'up');
  await page.screenshot({ path: info.outputPath('last-page.png') });
  await press(page, 'shot shot shot');
  await player.pollStatus(page, 'scene').toBe('replay');
  expect(await page.evaluate(() => window.replaysRead.at(-1))).toBe(`replay/${LONG_NAME}`);
});
