// The saves around a game: the folder's are merged in before it, and what it could not save is
// kept after it, until it can be.

import { MERGE_GAME_FOLDER, MERGE_RESTORE } from '../game/boundary.js';
import { withGameLock } from '../lock.js';
import { clearNotice, showNotice } from '../notices.js';
import { openSaves } from '../storage/saves.js';
import { folderSource, listedSource } from '../storage/sources.js';
import { offerDownload } from './download.js';
import { fileName, savedFile } from './list.js';
import { changesIn, failuresIn, inWords } from './outcome.js';

/** @import { Saves } from '../storage/saves.js' */

const RETRY_MS = 5000;
const PATIENCE_MS = 1000;
/** Copies of what is saved elsewhere. */
const SPARE = /^(bin|backup)\//;
/** The library's notes to itself, which mean nothing to a player. */
const HIDDEN = /^\./;

export class GameSaves {
  /** @type {Map<string, GameSaves>} */
  static #byProfile = new Map();

  /** @type {(...parts: ConstructorParameters<typeof GameSaves>) => GameSaves} */
  static of(database, jobs, profile) {
    const saves = GameSaves.#byProfile.get(profile) ?? new GameSaves(database, jobs, profile);
    GameSaves.#byProfile.set(profile, saves);
    return saves;
  }

  /** For each game: the last contents of each file that it could not write. @type {Map<string, Uint8Array>[]} */
  #unsaved = [];
  #timer = 0;
  #saves;
  #jobs;
  #topic;

  /**
   * @param {import('../storage/database.js').Database} database
   * @param {import('../game/save-jobs.js').SaveJobs} jobs
   * @param {string} profile
   */
  constructor(database, jobs, profile) {
    this.#saves = openSaves(database, profile);
    this.#jobs = jobs;
    this.#topic = `unsaved: ${profile}`;
  }

  /**
   * With the game's lock, before the game starts.
   * @param {import('../folder/tree.js').FolderNode} [folder]
   * @returns {Promise<{ saves: Saves, saving: (trouble: string) => void }>} for the engine
   */
  async prepare(folder) {
    await this.#retry();
    if (folder) await this.#mergeFolder(folder);
    const unsaved = new Map();
    this.#unsaved.push(unsaved);
    /** @type {(path: string, bytes: Uint8Array) => Promise<void>} */
    const write = async (path, bytes) => {
      if (!SPARE.test(path)) unsaved.set(path, bytes);
      await this.#saves.write(path, bytes);
      unsaved.delete(path);
    };
    return { saves: { ...this.#saves, write }, saving: (trouble) => this.#tell(trouble) };
  }

  /** Once the game has stopped. */
  keepTrying() {
    clearTimeout(this.#timer);
    if (this.#unsavedFiles().length === 0) return;
    const again = () => this.keepTrying();
    this.#timer = setTimeout(() => withGameLock(() => this.#retry()).then(again, again), RETRY_MS);
  }

  #unsavedFiles = () => this.#unsaved.flatMap((files) => [...files]);

  /** The records come first, since a browser may allow one download only. */
  #filesToRescue = () =>
    this.#unsavedFiles()
      .filter(([path]) => !HIDDEN.test(path))
      .sort(([a], [b]) => Number(b === 'score.dat') - Number(a === 'score.dat'));

  /** @param {import('../folder/tree.js').FolderNode} folder */
  async #mergeFolder(folder) {
    const files = { saves: this.#saves, source: folderSource(folder) };
    const slow = setTimeout(() => showNotice('folder-saves', 'savesMerging'), PATIENCE_MS);
    const outcome = await this.#jobs.merge(files, MERGE_GAME_FOLDER);
    clearTimeout(slow);
    const [changes, failures] = [changesIn(outcome), failuresIn(outcome)].map(inWords);
    for (const topic of ['folder-saves', 'folder-failures']) clearNotice(topic);
    if (changes) {
      showNotice('folder-saves', 'savesFromFolder', { values: { text: changes }, brief: true });
    }
    if (failures) {
      const options = { values: { text: failures }, urgent: true, brief: true };
      showNotice('folder-failures', 'savesFromFolder', options);
    }
  }

  async #retry() {
    for (const files of this.#unsaved.filter(({ size }) => size > 0)) {
      const source = listedSource([...files.keys()], async (path) => files.get(path));
      const { failure } = await this.#jobs.merge({ saves: this.#saves, source }, MERGE_RESTORE);
      if (!failure) files.clear();
    }
    this.#tell('');
  }

  /** @param {string} trouble "PATH: CAUSE", or "" when the game has saved all */
  #tell(trouble) {
    if (!trouble) {
      if (this.#unsavedFiles().length === 0) clearNotice(this.#topic);
      return;
    }
    const [path, ...cause] = trouble.split(': ');
    const [first] = this.#filesToRescue();
    const run = () => this.#filesToRescue().forEach((file) => offerDownload(savedFile(...file)));
    showNotice(this.#topic, 'savesNotSaved', {
      values: { name: fileName(first?.[0] ?? path), reason: cause.join(': ') },
      urgent: true,
      action: first ? { label: 'savesDownloadUnsaved', run } : undefined,
    });
  }
}
