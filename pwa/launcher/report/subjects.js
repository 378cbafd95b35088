// The files that a check looks at, and a key that changes when any of them does.

import { LOOSE_CONFIG, LOOSE_MUSIC, LOOSE_SCORE, SAVE_SIZE_LIMIT } from '../game/boundary.js';
import { incidents } from './incidents.js';
import { programLine, sha256 } from './lines.js';

/**
 * @import { FoundGame } from '../folder/search.js'
 * @import { LooseKind } from '../game/boundary.js'
 * @typedef {{ name: string, read: () => Promise<Uint8Array | undefined> }} ReplaySource
 * @typedef {object} Subjects
 * @property {string} key
 * @property {File} archive
 * @property {[LooseKind, File][]} loose
 * @property {ReplaySource[]} replays the newest first
 */

/** @type {Map<string, LooseKind>} */
const LOOSE_SAVES = new Map([
  ['score.dat', LOOSE_SCORE],
  ['th08.cfg', LOOSE_CONFIG],
]);

/** @param {Blob} blob */
export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @param {string} path */
const isReplayPath = (path) => /^replay\/(?!\._).+\.rpy$/.test(path);

/**
 * The files at the top and among the replays, by their paths in lower case.
 * @param {FoundGame['folder']} folder
 * @param {string} [prefix]
 * @returns {AsyncGenerator<[string, import('../folder/tree.js').FileNode]>}
 */
async function* filesIn(folder, prefix = '') {
  for await (const node of folder.children()) {
    const path = prefix + node.name.toLowerCase();
    if (node.kind === 'file') yield [path, node];
    else if (path === 'replay') yield* filesIn(node, 'replay/');
  }
}

/**
 * Even one that the game will not use.
 * @param {FoundGame} game
 */
async function musicFileOf({ folder, music, wrongMusic }) {
  if (!wrongMusic) return music?.open();
  for await (const node of folder.children()) {
    if (node.kind === 'file' && node.name === wrongMusic) return node.open();
  }
  return undefined;
}

/**
 * Reads no file's contents.
 * @param {FoundGame} game
 * @returns {Promise<Subjects>}
 */
export async function subjectsOf(game) {
  const archive = await game.archive.open();
  const musicFile = await musicFileOf(game);
  /** @type {[LooseKind, File][]} */
  const loose = musicFile ? [[LOOSE_MUSIC, musicFile]] : [];
  /** @type {[string, import('../folder/tree.js').FileNode][]} */
  const replayNodes = [];
  for await (const [path, node] of filesIn(game.folder)) {
    const kind = LOOSE_SAVES.get(path);
    if (kind !== undefined) loose.push([kind, await node.open()]);
    else if (isReplayPath(path)) replayNodes.push([path, node]);
  }
  // All at once: each is a round trip to the browser, and a folder may hold thousands.
  const replays = await Promise.all(
    replayNodes.map(async ([path, node]) => /** @type {const} */ ([path, await node.open()])),
  );
  replays.sort(
    ([a, one], [b, other]) => other.lastModified - one.lastModified || a.localeCompare(b),
  );

  const files = [archive, ...[...loose, ...replays].map(([, file]) => file)];
  const stamps = files.map(({ name, size, lastModified }) => `${name} ${size} ${lastModified}`);
  return {
    key: await sha256(
      new TextEncoder().encode([programLine(incidents.link), ...stamps.sort()].join('\n')),
    ),
    archive,
    loose,
    // One byte past the limit is enough for the engine to refuse a file.
    replays: replays.map(([name, file]) => ({
      name,
      read: () => bytesOf(file.slice(0, SAVE_SIZE_LIMIT + 1)),
    })),
  };
}

/**
 * @param {import('../storage/database.js').Database} database
 * @param {string} profile
 * @returns {Promise<ReplaySource[]>}
 */
export const savedReplaysOf = async (database, profile) =>
  (await database.paths(profile))
    .filter(isReplayPath)
    .map((path) => ({ name: `saved ${path}`, read: () => database.read(profile, path) }));
