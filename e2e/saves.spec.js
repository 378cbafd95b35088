import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { freeArchive, freeMembers, packArchive, writeFolder } from './support/folders.js';
import * as player from './support/player.js';
import { storedSaves } from './support/stored.js';

/** Without its own description, an archive counts as the original game. */
function retailLikeArchive(scratch) {
  const members = freeMembers(scratch);
  delete members['game.txt'];
  return packArchive(scratch, members);
}

async function storedReplays(page) {
  const replays = (await storedSaves(page)).filter(({ key }) => key[1].startsWith('replay/'));
  return Object.fromEntries(replays.map(({ key, text }) => [key.join(':'), text]));
}

async function playAndLeave(page, folder, name) {
  await player.drop(page, folder);
  await expect(page.locator('#folder-state')).toContainText(`“${name}” is ready`);
  await player.startGame(page);
  await player.leaveGame(page);
}

test('a folder’s saves are copied in once, into its game’s profile, and outlast a restart', async ({
  page,
  chrome,
  host,
  scratch,
}) => {
  const archive = retailLikeArchive(scratch);
  const folder = writeFolder(join(scratch, 'th08'), {
    'th08.dat': archive,
    'Replay/TH8_01.RPY': 'first',
    'Replay/notes.txt': 'not a save',
    'backup/score_1.040815.bak': 'old',
    'th08.exe': 'not a save',
  });
  await player.openLauncher(page, host.url);
  await playAndLeave(page, folder, 'th08');
  await expect(player.notices(page)).toContainText('copied from your folder: 2');
  expect((await storedSaves(page)).map(({ key }) => key[1])).toContain('backup/score_1.040815.bak');

  writeFolder(folder, { 'Replay/th8_02.rpy': 'too late' });
  await playAndLeave(page, folder, 'th08');
  const second = {
    'th08.dat': archive,
    'replay/th8_01.rpy': 'clash',
    'replay/th8_03.rpy': 'third',
  };
  await playAndLeave(page, writeFolder(join(scratch, 'second'), second), 'second');
  const free = { 'th08.dat': freeArchive(), 'replay/th8_01.rpy': 'free' };
  await playAndLeave(page, writeFolder(join(scratch, 'free'), free), 'free');

  const later = await chrome.start();
  await player.openLauncher(later, host.url);
  const replays = await storedReplays(later);
  expect(replays).toMatchObject({
    'th08:replay/th8_01.rpy': 'first',
    'th08:replay/th8_03.rpy': 'third',
  });
  expect(Object.values(replays).sort()).toEqual(['first', 'free', 'third']);
});

test('the game reads, lists, writes and removes its saves in the browser', async ({
  page,
  host,
  scratch,
}) => {
  const files = {
    'th08.dat': freeArchive(),
    'SCORE.DAT': 'not a score file',
    'backup/score_1.040815.bak': 'old',
  };
  await player.openLauncher(page, host.url);
  await player.drop(page, writeFolder(join(scratch, 'game'), files));
  await player.startGame(page);
  await expect(player.notices(page)).toContainText(/score\.dat.*damaged/);
  const setAside = (await storedSaves(page)).filter(({ text }) => text === files['SCORE.DAT']);
  expect(setAside).toHaveLength(1);
  expect(setAside[0].key[1]).not.toBe('score.dat');

  await player.enterStageOne(page);
  const snapshots = async () =>
    (await storedSaves(page)).filter(({ key }) => key[1].startsWith('snapshot/'));
  for (const count of [1, 2]) {
    await page.keyboard.press('KeyP');
    await expect.poll(snapshots).toHaveLength(count);
  }
  for (const { text, size } of await snapshots()) {
    expect(text).toMatch(/^BM/);
    expect(size).toBeGreaterThan(640 * 480 * 3);
  }

  // The next start backs the new score.dat up, which moves the old backup down a place.
  await player.leaveGame(page);
  await player.startGame(page);
  const old = (await storedSaves(page)).filter(({ text }) => text === 'old');
  expect(old.map(({ key }) => key[1])).toEqual(['backup/score_2.040815.bak']);
});

test('a save that cannot be read is not written over', async ({ page, host, scratch }) => {
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      if (key[1].includes('damaged')) throw new DOMException('disk error', 'UnknownError');
      return get.call(this, key);
    };
  });
  await player.openLauncher(page, host.url);
  const files = { 'th08.dat': freeArchive(), 'score.dat': 'not a score file' };
  await player.drop(page, writeFolder(join(scratch, 'game'), files));
  await player.startGame(page);
  await expect(player.notices(page)).toContainText('the earlier file could not be read');
  expect(await storedSaves(page)).toMatchObject([{ text: files['score.dat'] }]);
});

test('full storage is announced, stores nothing by halves, and does not stop the game', async ({
  page,
  host,
  scratch,
}) => {
  const folder = writeFolder(join(scratch, 'game'), {
    'th08.dat': freeArchive(),
    'replay/th8_01.rpy': 'small',
    'replay/th8_02.rpy': randomBytes(4 * 2 ** 20),
  });
  await player.openLauncher(page, host.url);
  await player.waitUntilOfflineReady(page);
  const cdp = await page.context().newCDPSession(page);
  const { usage } = await cdp.send('Storage.getUsageAndQuota', { origin: host.origin });
  await cdp.send('Storage.overrideQuotaForOrigin', {
    origin: host.origin,
    quotaSize: usage + 2 ** 20,
  });

  await playAndLeave(page, folder, 'game');
  await expect(player.notices(page)).toContainText('Storage is full');
  expect(await storedReplays(page)).toEqual({});

  await cdp.send('Storage.overrideQuotaForOrigin', { origin: host.origin });
  await player.startGame(page);
  expect(Object.keys(await storedReplays(page))).toHaveLength(2);
});

test('without IndexedDB the game runs, and says that saves will not last', async ({
  page,
  host,
  scratch,
}) => {
  await page.addInitScript(() => delete window.indexedDB);
  await player.openLauncher(page, host.url);
  await expect(player.notices(page)).toContainText('saves will not last');
  const files = { 'th08.dat': freeArchive(), 'replay/th8_01.rpy': 'x' };
  await player.drop(page, writeFolder(join(scratch, 'game'), files));
  await expect(page.locator('#folder-state')).toContainText('cannot remember');
  await player.startGame(page);
  await player.waitFrames(page, 30);
  await expect(player.notices(page)).toContainText('saves will not last');
});

test('a second tab is told that the game is open elsewhere, until it is not', async ({
  page,
  host,
}) => {
  await player.openLauncher(page, host.url);
  await player.startGame(page, 'Play the free game');
  const second = await page.context().newPage();
  await player.openLauncher(second, host.url);
  await player.button(second, 'Play the free game').click();
  await expect(second.getByRole('alert')).toContainText('open in another tab');
  expect((await player.status(second)).source).toBeNull();

  await page.close();
  await expect
    .poll(() => second.evaluate(async () => (await navigator.locks.query()).held))
    .toEqual([]);
  await player.startGame(second, 'Play the free game');
  await expect(player.notices(second)).not.toContainText('open in another tab');
});
