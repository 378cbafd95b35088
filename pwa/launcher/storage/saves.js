// One profile's saves, as the game's Storage interface sees them.

import { showNotice } from '../notices.js';
import { isException, reasonOf } from '../problem.js';

/**
 * @param {string} name
 * @param {unknown} error
 */
export function tellSaveFailed(name, error) {
  const key = isException(error, 'QuotaExceededError') ? 'storageFull' : 'saveFailed';
  showNotice('storage', key, { values: { name, reason: reasonOf(error) }, urgent: true });
}

/**
 * @param {import('./database.js').Database} database
 * @param {string} profile
 */
export function openSaves(database, profile) {
  /** The game takes a failed read for "no file", and would write over it. @type {Set<string>} */
  const unreadable = new Set();
  return {
    /** @param {string} path */
    read: (path) =>
      database.read(profile, path).catch((error) => {
        unreadable.add(path);
        throw error;
      }),

    /**
     * @param {string} path
     * @param {Uint8Array} bytes
     */
    async write(path, bytes) {
      try {
        if (unreadable.has(path)) throw new Error('the earlier file could not be read');
        await database.write(profile, [[path, bytes]]);
      } catch (error) {
        tellSaveFailed(path, error);
        throw error;
      }
    },

    /** @param {string} path */
    remove: (path) => database.remove(profile, path),

    /** @param {string} folder */
    async list(folder) {
      const prefix = folder ? `${folder}/` : '';
      return (await database.paths(profile))
        .filter((path) => path.startsWith(prefix))
        .map((path) => path.slice(prefix.length))
        .filter((name) => !name.includes('/'));
    },
  };
}

/** @typedef {ReturnType<typeof openSaves>} Saves */
