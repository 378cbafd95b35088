// Sound while the page's thread is busy. The stand-in's music is read from disk through that thread.

import { standInFolder } from '../../tests/stand_in/folder.mjs';
import { expect, test } from '../support/fixtures.js';
import { record, tapAudioOutput } from '../support/music.js';
import * as player from '../support/player.js';
import { report } from './figures.js';
import { startFolder } from './games.js';

const SECONDS = Number(process.env.TH08_BUSY_SECONDS ?? 600);

async function readMeter(page) {
  const lines = (await page.locator('#perf').textContent()).matchAll(/^(\D+) ([\d.]+)/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value)]));
}

function keepBusy() {
  const start = performance.now();
  let busy = 0;
  setInterval(() => {
    for (const end = performance.now() + 12; performance.now() < end;);
    busy += 12;
  }, 16);
  window.busyShare = () => busy / (performance.now() - start);
}

test('underruns', async ({ page, host }) => {
  test.setTimeout((SECONDS + 300) * 1000);
  await page.addInitScript(tapAudioOutput);
  await startFolder(page, `${host.url}?perf=1`, standInFolder());
  await player.waitFrames(page, 180);
  expect((await record(page, 4096)).music.some(Boolean), 'music is playing').toBe(true);
  const before = await readMeter(page);
  await page.evaluate(keepBusy);
  await page.waitForTimeout((SECONDS + 1) * 1000);
  const after = await readMeter(page);
  report(`Sound over ${SECONDS} s of the title and its demos, on a busy page`, {
    'The page’s thread was busy, ms of every 16':
      16 * (await page.evaluate(() => window.busyShare())),
    'Underruns (target 0)': after.underruns - before.underruns,
    'Waits for the music file': after['music waits'] - before['music waits'],
    'Underruns while the game started': before.underruns,
  });
});
