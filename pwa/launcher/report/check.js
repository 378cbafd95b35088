// "Check my copy": examines the player's archive, then plays its demos and their replays.

import { MUSIC_HEADER_SIZE } from '../game/engine.js';
import { SAVE_LIMIT, savesIn } from '../storage/first-use.js';
import { closeReport, showProgress, showReport } from './dialog.js';
import { incidents } from './incidents.js';
import { archiveLine, headingLines, sha256 } from './lines.js';

/**
 * @import { FoundGame } from '../folder/search.js'
 * @import { Engine } from '../game/engine.js'
 * @import { Database } from '../storage/database.js'
 * @typedef {{ name: string, read: () => Promise<Uint8Array | undefined> }} ReplaySource
 */

const REFRESH_MS = 100;

/** @param {Blob} blob */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @param {string} path */
const isReplayPath = (path) => path.startsWith('replay/') && !path.startsWith('replay/._');

/**
 * Those in the folder, then those saved in the browser.
 * @param {FoundGame} game
 * @param {Database} database
 * @param {string} profile
 */
async function replaysOf(game, database, profile) {
  /** @type {ReplaySource[]} */
  const replays = [];
  for await (const [name, node] of savesIn(game.folder)) {
    // One byte past the limit is enough for the engine to refuse it.
    const read = async () => bytesOf((await node.open()).slice(0, SAVE_LIMIT + 1));
    if (isReplayPath(name)) replays.push({ name, read });
  }
  replays.sort((one, other) => one.name.localeCompare(other.name));
  for (const path of (await database.paths(profile)).filter(isReplayPath)) {
    replays.push({ name: `saved ${path}`, read: () => database.read(profile, path) });
  }
  return replays;
}

/**
 * @param {Engine} engine
 * @param {Database} database
 * @param {FoundGame} game
 * @param {ReturnType<typeof showProgress>} progress
 */
async function examine(engine, database, game, progress) {
  const { checker } = engine;
  const archive = await engine.readArchive(await game.archive.open());
  const hash = await sha256(archive.bytes);
  const isRetail = hash === checker.retailHash();
  const musicFile = (await game.music?.open()) ?? new Blob();
  const music = {
    size: musicFile.size,
    start: await bytesOf(musicFile.slice(0, MUSIC_HEADER_SIZE)),
  };
  const replays = await replaysOf(game, database, archive.profile);
  const lines = [
    archiveLine(archive),
    `SHA-256: ${hash}${isRetail ? ' (retail 1.00d)' : ''}`,
    `Music file: ${game.music ? `${music.size} bytes` : 'none that can be used'}`,
  ];
  incidents.begin(lines);

  let stepsDone = 0;
  const showStep = () => progress.reach((stepsDone + checker.progress()) / (2 + replays.length));
  /** @param {Promise<string>} step */
  const follow = async (step) => {
    const timer = setInterval(showStep, REFRESH_MS);
    const text = await step.finally(() => clearInterval(timer));
    if (text) lines.push(text.trimEnd());
  };
  let problems;
  try {
    await follow(checker.checkMembers(archive.bytes, isRetail, music));
    stepsDone++;
    progress.say('checkDemos');
    if (!progress.stopped()) await follow(checker.checkDemos());
    progress.say('checkReplays', { count: replays.length });
    const played = new Set();
    for (const { name, read } of replays) {
      stepsDone++;
      const bytes = progress.stopped() ? undefined : await read();
      const replayHash = bytes && (await sha256(bytes));
      if (!bytes || played.has(replayHash)) continue;
      played.add(replayHash);
      await follow(checker.checkReplay(name, bytes));
    }
  } finally {
    problems = checker.end();
  }
  return { lines, problems };
}

/**
 * @param {Engine} engine
 * @param {Database} database
 * @param {FoundGame} game
 */
export async function checkCopy(engine, database, game) {
  const progress = showProgress();
  progress.say('checkMembers');
  try {
    const { lines, problems } = await examine(engine, database, game, progress);
    if (progress.stopped()) return;
    showReport(
      { heading: 'checkCopy', summary: problems ? 'checkBad' : 'checkGood', values: { problems } },
      [...headingLines(incidents.link), ...lines, `Problems: ${problems}`],
    );
  } catch (error) {
    closeReport();
    throw error;
  }
}
