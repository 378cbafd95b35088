// The saves manager's work on the database. Each job holds the game's lock, writes all or nothing,
// and keeps any file whose place it takes.

import { withGameLock } from '../lock.js';
import { Problem, requireSizeWithin } from '../problem.js';
import { SAVE_LIMIT } from '../storage/first-use.js';
import { chooseLanguage } from '../storage/language.js';
import { settings } from '../storage/settings.js';
import { showProgress } from './progress.js';
import { SETTINGS_PATH } from './zip-format.js';
import { openSavesZip } from './zip-reader.js';

/** @import { Database, SaveRecord } from '../storage/database.js' */

const FIXED_PATHS = { score: 'score.dat', config: 'th08.cfg', settings: SETTINGS_PATH };

/**
 * @param {Uint8Array} one
 * @param {Uint8Array} other
 */
const areSame = (one, other) =>
  one.length === other.length && one.every((byte, at) => byte === other[at]);

/**
 * Replays and snapshots stay where they can be watched; the rest goes among the backups.
 * @param {string} path
 * @param {number} number
 */
function keptPath(path, number) {
  const numbered = path.replace(/(\.\w+)?$/, `_replaced_${number}$1`);
  return path.includes('/') ? numbered : `backup/${numbered}`;
}

export class SaveStore {
  #database;
  #checker;

  /**
   * @param {Database} database
   * @param {import('../game/checker.js').Checker} checker
   */
  constructor(database, checker) {
    this.#database = database;
    this.#checker = checker;
  }

  /**
   * @param {string} profile
   * @param {string} path
   * @returns {Promise<() => Promise<unknown>>} how to undo it
   */
  remove = (profile, path) =>
    withGameLock(async () => {
      const bytes = await this.#database.read(profile, path);
      await this.#database.remove(profile, path);
      return () => withGameLock(() => this.#place(bytes ? [{ profile, path, bytes }] : []));
    });

  /**
   * Files are known by content, so their names do not matter.
   * @param {string} profile
   * @param {File[]} files
   * @returns {Promise<string[]>} where displaced files went
   */
  import = (profile, files) =>
    withGameLock(async () => {
      /** @type {Map<string, SaveRecord & { name: string }>} */
      const records = new Map();
      for (const file of files) {
        requireSizeWithin(file, SAVE_LIMIT);
        const { name } = file;
        const bytes = new Uint8Array(await file.arrayBuffer());
        const kind = this.#checker.saveKind(bytes);
        if (!kind) throw new Problem('notASave', { name });
        const replay = `replay/${name.toLowerCase().replace(/\.rpy$/, '')}.rpy`;
        const path = kind === 'replay' ? replay : FIXED_PATHS[kind];
        const rival = records.get(path);
        if (rival) throw new Problem('severalScores', { names: `${rival.name}, ${name}` });
        records.set(path, { profile, path, bytes, name });
      }
      return this.#place([...records.values()]);
    });

  /**
   * @param {string} shown the profile that keeps the earlier settings among its backups
   * @param {File} zip
   */
  restore = (shown, zip) =>
    withGameLock(async () => {
      const { files, leftOut, language } = await openSavesZip(zip, (done) =>
        showProgress(done / 2),
      );
      const kept = [];
      for (const [at, [whole, read]] of [...files].entries()) {
        showProgress((1 + at / files.size) / 2);
        const [profile, ...rest] = whole === SETTINGS_PATH ? [shown, whole] : whole.split('/');
        kept.push(...(await this.#place([{ profile, path: rest.join('/'), bytes: await read() }])));
      }
      if (language) await chooseLanguage(this.#database, language);
      return { count: files.size, kept, leftOut };
    });

  /**
   * @param {string} profile
   * @param {string} path
   */
  async #current(profile, path) {
    if (path !== SETTINGS_PATH) return this.#database.read(profile, path);
    return settings.areChanged ? new TextEncoder().encode(settings.text) : undefined;
  }

  /**
   * @param {SaveRecord[]} records one named like the settings file replaces the settings
   * @returns {Promise<string[]>} where displaced files went
   */
  async #place(records) {
    const incoming = new Map(
      records.map(({ profile, path, bytes }) => [`${profile}/${path}`, bytes]),
    );
    /** @type {SaveRecord[]} */
    const kept = [];
    for (const { profile, path, bytes } of records) {
      const earlier = await this.#current(profile, path);
      if (!earlier || areSame(earlier, bytes)) continue;
      for (let number = 1; ; number++) {
        const place = keptPath(path, number);
        const there =
          incoming.get(`${profile}/${place}`) ?? (await this.#database.read(profile, place));
        if (there && !areSame(there, earlier)) continue;
        kept.push({ profile, path: place, bytes: earlier });
        break;
      }
    }
    const saves = records.filter(({ path }) => path !== SETTINGS_PATH);
    await this.#database.writeAll([...saves, ...kept]);
    const settingsFile = records.find(({ path }) => path === SETTINGS_PATH);
    if (settingsFile) await settings.replace(new TextDecoder().decode(settingsFile.bytes));
    return kept.map(({ path }) => path);
  }
}
