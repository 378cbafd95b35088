// A short seeded history in the real storage. tests/saves/history.c runs long ones on the same rules.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { archiveWithoutDemos, writeFolder } from './support/folders.js';
import { REPLAY } from './support/paths.js';
import * as player from './support/player.js';
import { readSave } from './support/save-files.js';
import * as tab from './support/saves-tab.js';
import { storedSaves } from './support/stored.js';

const SEED = Number(process.env.TH08_SEED ?? 1);
/** The games in each version of each folder's score.dat. */
const VERSIONS = [
  [
    [1, 2],
    [1, 3],
    [1, 5],
  ],
  [
    [9, 10],
    [9, 11],
  ],
];

/** In the page: writes fail once `window.writesLeft` is used up. */
function limitWrites() {
  window.writesLeft = Infinity;
  for (const kind of ['put', 'add']) {
    const request = IDBObjectStore.prototype[kind];
    IDBObjectStore.prototype[kind] = function (...parts) {
      if (window.writesLeft-- > 0) return request.apply(this, parts);
      throw new DOMException('', 'QuotaExceededError');
    };
  }
}

test(`play, folders, imports, restores, deletions and faults end with the union, seed ${SEED}`, async ({
  page,
  host,
  scratch,
}) => {
  let state = SEED;
  const roll = (sides) => ((state = (state * 48271) % 2147483647) >> 4) % sides;
  const replays = [];
  const newReplay = () => {
    replays.push(Buffer.concat([readFileSync(REPLAY), Buffer.from([replays.length])]));
    return replays.at(-1);
  };
  const folders = VERSIONS.map((_, at) =>
    writeFolder(join(scratch, `${at}/th08`), { 'th08.dat': archiveWithoutDemos() }),
  );
  const version = [0, 0];
  const imported = [];
  const own = { sure: 0, tried: 0 };
  let zip;

  const settled = () => expect(page.locator('#saves-messages')).toContainText(/(?<!Working)[.)] /);
  const start = async (folder) => {
    await player.drop(page, folder);
    await player.startGame(page);
  };
  const EVENTS = {
    async play(faulty) {
      await player.startGame(page, 'Play the free game');
      await player.enterStageOne(page);
      await player.leaveGame(page);
      own.tried++;
      own.sure += !faulty;
    },
    async folder() {
      const at = roll(2);
      const games = VERSIONS[at][Math.min(version[at]++, VERSIONS[at].length - 1)];
      const replay = { [`replay/th8_0${version[at]}.rpy`]: newReplay() };
      await start(writeFolder(folders[at], { 'score.dat': tab.gamesFile(...games), ...replay }));
      await player.leaveGame(page);
    },
    async import() {
      imported.push({ old: tab.gamesFile(...VERSIONS[roll(2)][0]), 'th8_01.rpy': newReplay() });
      await tab.importFiles(page, imported.at(-1));
      await settled();
    },
    async restore() {
      await tab.restore(page, { 'saves.zip': zip });
      await settled();
    },
    async delete() {
      await player.button(page, 'Delete').first().press('Enter');
      await settled();
    },
  };
  const open = async () => {
    await tab.openSaves(page, host.url);
    await page.getByLabel('Saves of').selectOption('free');
  };
  await page.addInitScript(limitWrites);
  await open();
  for (let i = 0; i < 3; i++) await EVENTS.import();

  // Each event comes once whole, and once cut short by failing writes and the page's end.
  const plan = Object.keys(EVENTS).flatMap((name) => [
    [name, false],
    [name, true],
  ]);
  while (plan.length > 0) {
    const [[name, faulty]] = plan.splice(roll(plan.length), 1);
    await test.step(`${name}${faulty ? ', cut short' : ''}`, async () => {
      if (!zip || roll(3) === 0) zip = await tab.exportZip(page);
      await page
        .locator('#saves-messages p')
        .evaluateAll((all) => all.map((p) => p.replaceChildren()));
      if (faulty) await page.evaluate((left) => (window.writesLeft = left), roll(3));
      await EVENTS[name](faulty);
      if (faulty) await open();
    });
  }

  // What failed was reported, so the player does it again.
  for (const files of imported) {
    await tab.importFiles(page, files);
    await settled();
  }
  for (const [at, folder] of folders.entries()) {
    await start(writeFolder(folder, { 'score.dat': tab.gamesFile(...VERSIONS[at].at(-1)) }));
    await player.leaveGame(page);
  }
  const records = await tab.storedRecordsOf(page, scratch);
  const games = records.high_scores.map(({ score }) => score / 10 - 1e6);
  expect(games.sort((one, other) => one - other)).toEqual([1, 2, 3, 5, 9, 10, 11]);
  expect(records.cards[0].attempts).toBe(8);
  expect(records.statistics.plays).toBeGreaterThanOrEqual(8 + own.sure);
  expect(records.statistics.plays).toBeLessThanOrEqual(8 + own.tried);
  const paths = (await storedSaves(page)).map(({ key }) => key[1]);
  const kept = await Promise.all(
    paths.filter((path) => path.endsWith('.rpy')).map((path) => readSave(page, path)),
  );
  expect(new Set(kept.map((file) => file.at(-1)))).toEqual(new Set(replays.keys()));
});
