import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { tool } from './support/folders.js';
import * as player from './support/player.js';
import { readSave } from './support/save-files.js';

const KILLS = 20;

/** In the page: reports a write of score.dat, and draws its transaction out for a while. */
function watchSaving(milliseconds) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (bytes, key) {
    const request = put.call(this, bytes, key);
    if (key[1] !== 'score.dat') return request;
    window.reportSaving([...bytes]);
    const end = performance.now() + milliseconds;
    const linger = () => performance.now() < end && (this.count().onsuccess = linger);
    linger();
    return request;
  };
}

/** Leaves the game, which saves, and kills this test's browser at that. Gives the new file. */
async function killWhileSaving(page, milliseconds) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser');
  let saving;
  await page.exposeFunction('reportSaving', (bytes) => {
    process.kill(id, 'SIGKILL');
    saving = Buffer.from(bytes);
  });
  await page.evaluate(watchSaving, milliseconds);
  const closed = page.context().waitForEvent('close');
  await player
    .button(page, 'Leave the game')
    .evaluate((leave) => setTimeout(() => leave.click(), 50));
  await closed;
  return saving;
}

test('a browser killed in the middle of saving keeps the old or the new file, 20 times of 20 @long', async ({
  chrome,
  host,
  scratch,
}) => {
  test.slow();
  const start = async () => {
    const page = await chrome.start();
    await player.openLauncher(page, host.url);
    return page;
  };
  let page = await start();
  await player.startGame(page, 'Play the free game');
  await player.leaveGame(page);

  const kept = { old: 0, new: 0 };
  for (let kill = 0; kill < KILLS; kill++) {
    await player.startGame(page, 'Play the free game');
    await player.waitFrames(page, 2);
    const before = await readSave(page, 'score.dat');
    const saving = await killWhileSaving(page, kill % 2 ? kill * 5 : 0);
    expect(saving).not.toEqual(before);

    page = await start();
    const after = await readSave(page, 'score.dat');
    expect([before, saving]).toContainEqual(after);
    kept[after.equals(before) ? 'old' : 'new']++;
    writeFileSync(join(scratch, 'score.dat'), after);
    tool('score', 'info', join(scratch, 'score.dat'));
  }
  console.log(`Kept ${kept.old} old and ${kept.new} new files`);
  expect(kept.old, 'kills that came before the write had finished').toBeGreaterThan(0);
});
