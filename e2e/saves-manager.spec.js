import { strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { writeFolder } from './support/folders.js';
import { REPLAY } from './support/paths.js';
import * as player from './support/player.js';
import { storedSaves } from './support/stored.js';

const panel = (page) => page.getByRole('tabpanel', { name: 'Saves' });

const rowButton = (page, file, name) =>
  page
    .getByRole('listitem')
    .filter({ has: page.getByText(file, { exact: true }) })
    .getByRole('button', { name });

/** Each of `files` is a path, or a name and contents. */
async function pick(page, buttonName, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    player.button(page, buttonName).press('Enter'),
  ]);
  await chooser.setFiles(
    typeof files === 'string'
      ? files
      : Object.entries(files).map(([name, bytes]) => ({
          name,
          mimeType: 'application/octet-stream',
          buffer: Buffer.from(bytes),
        })),
  );
}

const importFiles = (page, files) => pick(page, 'Import score.dat or replays', files);
const restore = (page, files) => pick(page, 'Restore from a zip', files);

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.press('Enter')]);
  return readFileSync(await file.path());
}

const exportZip = (page) => download(page, player.button(page, 'Export everything'));

async function openSaves(page, url) {
  await player.openLauncher(page, url);
  await page.getByRole('tab', { name: 'Saves' }).click();
}

const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [rename(path), bytes]));

test('saves are listed, imported, deleted, exported and restored, and nothing is lost', async ({
  page,
  host,
  scratch,
}, info) => {
  const replay = readFileSync(REPLAY);
  const REPLAY_NAME = 'ゲーム <b>.rpy';
  await openSaves(page, host.url);
  await expect(panel(page)).toContainText('No records, replays or snapshots yet');

  await test.step('a game in another tab keeps the manager out', async () => {
    const other = await page.context().newPage();
    await player.openLauncher(other, host.url);
    await player.startGame(other, 'Play the free game');
    await player.enterStageOne(other);
    await other.keyboard.press('KeyP');
    await expect
      .poll(async () => String((await storedSaves(page)).map(({ key }) => key)))
      .toContain('.bmp');
    await importFiles(page, { [REPLAY_NAME]: replay });
    await expect(panel(page)).toContainText(/open in another tab.*Nothing was changed/);
    await player.leaveGame(other);
    await other.close();
    await page.getByRole('tab', { name: 'Saves' }).click();
  });

  await test.step('import keeps the earlier score.dat', async () => {
    const earlier = await download(page, rowButton(page, 'score.dat', 'Download'));
    await importFiles(page, { 'score.dat': earlier.subarray(0, 100), [REPLAY_NAME]: replay });
    await expect(panel(page)).toContainText(/score\.dat is not a.*Nothing was changed/);
    await expect(page.getByRole('heading', { name: 'Replays' })).toBeHidden();

    await importFiles(page, { [REPLAY_NAME]: replay });
    await rowButton(page, REPLAY_NAME, 'Watch').click();
    await player.pollStatus(page, 'scene').toBe('replay');
    await player.leaveGame(page);
    await player.startGame(page, 'Play the free game');
    await player.enterStageOne(page);
    await player.leaveGame(page);
    const later = await download(page, rowButton(page, 'score.dat', 'Download'));
    expect(later.equals(earlier)).toBe(false);

    await importFiles(page, { 'SCORE (1).DAT': earlier });
    await expect(panel(page)).toContainText('kept as backup/score_replaced_1.dat');
    expect(await download(page, rowButton(page, 'score.dat', 'Download'))).toEqual(earlier);
    expect(await download(page, rowButton(page, 'score_replaced_1.dat', 'Download'))).toEqual(
      later,
    );
  });

  const zip = await exportZip(page);
  const files = unzipSync(zip);
  expect(Buffer.from(files[`free/replay/${REPLAY_NAME}`])).toEqual(replay);
  const everything = await storedSaves(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.screenshot({ path: info.outputPath('saves.png'), fullPage: true });

  const deleteReplay = async () => {
    await rowButton(page, REPLAY_NAME, 'Delete').click();
    await expect(panel(page)).toContainText('was deleted');
    expect(await storedSaves(page)).toHaveLength(everything.length - 1);
  };
  await deleteReplay();
  await page.keyboard.press('Enter'); // Undo has the focus.
  await expect(panel(page)).toContainText('is back');

  await test.step('zips as macOS and Windows make them again restore too', async () => {
    const macos = {
      ...renamed(files, (path) => `saves 2/${path.normalize('NFD')}`),
      'saves 2/.DS_Store': strToU8('finder'),
      '__MACOSX/saves 2/._th08-web-saves.json': strToU8('fork'),
    };
    const windows = {
      ...renamed(files, (path) =>
        `saves/${path}`.replace('ゲーム', 'âQü[âÇ').replaceAll('/', '\\'),
      ),
      'saves\\free\\snapshot\\Thumbs.db': strToU8('explorer'),
    };
    for (const remade of [zip, zipSync(macos), zipSync(windows)]) {
      await deleteReplay();
      await restore(page, { 'saves.zip': remade });
      await expect(page.locator('#saves-state')).toHaveText(
        `Files restored: ${everything.length + 1}.`,
      );
      expect(await storedSaves(page)).toEqual(everything);
    }
  });

  await test.step('a bad zip is refused with its cause, and changes nothing', async () => {
    await deleteReplay();
    const before = await storedSaves(page);
    const bomb = zipSync({ ...files, 'free/replay/big.rpy': new Uint8Array(2 ** 25 + 1) });
    const huge = join(writeFolder(scratch, { 'huge.zip': '' }), 'huge.zip');
    truncateSync(huge, 2 ** 30);
    const manifest = strToU8('{"version": 2}');
    for (const [bad, cause] of [
      [{ 'cut.zip': zip.subarray(0, zip.length / 2) }, 'cut.zip is not a zip, or is cut off'],
      [{ 'a.zip': zipSync({ 'score.dat': replay }) }, 'was not made by'],
      [{ 'a.zip': zipSync({ ...files, 'free/score.dat': replay }) }, 'free/score.dat in a.zip is'],
      [{ 'a.zip': zipSync({ ...files, 'th08-web-saves.json': manifest }) }, 'newer version'],
      [{ 'bomb.zip': bomb }, 'bomb.zip is over the limits'],
      [huge, 'huge.zip is not a zip'],
    ]) {
      await restore(page, bad);
      await expect(panel(page)).toContainText(cause);
      expect(await storedSaves(page)).toEqual(before);
    }
  });
});

test('restoring a zip keeps the earlier settings, which an import brings back', async ({
  page,
  host,
}) => {
  await openSaves(page, host.url);
  const zip = await exportZip(page);
  await page.getByRole('tab', { name: 'Display' }).click();
  const option = page.getByLabel('Reduce flashes').first();
  await option.check();
  await page.getByRole('tab', { name: 'Saves' }).click();
  await restore(page, { 'saves.zip': zip });
  await expect(panel(page)).toContainText('kept as backup/settings_replaced_1.txt');
  await expect(option).not.toBeChecked();
  const earlier = await download(page, rowButton(page, 'settings_replaced_1.txt', 'Download'));
  await importFiles(page, { 'notes.txt': `${earlier}a line of prose` });
  await expect(panel(page)).toContainText(/notes\.txt is not a.*Nothing was changed/);
  const fromNotepad = `\uFEFF${earlier}`.replaceAll('\n', '\r\n');
  await importFiles(page, { 'settings_replaced_1 (1).txt': fromNotepad });
  await expect(option).toBeChecked();
});
