// One profile's saves, as the engine's Storage interface sees them.

export const FREE_PROFILE = 'free';
export const RETAIL_PROFILE = 'th08';

/** As in src/saves/drill_store.h. @param {string} path */
export const isDrill = (path) => path.startsWith('drill/');

/**
 * @param {string[]} paths
 * @param {string} folder
 * @returns {string[]} the names of the files directly inside it
 */
export function namesIn(paths, folder) {
  const prefix = folder ? `${folder}/` : '';
  return paths
    .filter((path) => path.startsWith(prefix) && !path.includes('/', prefix.length))
    .map((path) => path.slice(prefix.length));
}

/**
 * @param {import('./database.js').Database} database
 * @param {string} profile
 */
export const openSaves = (database, profile) => ({
  /** @param {string} path */
  read: (path) => database.read(profile, path),
  /** @type {(path: string, bytes: Uint8Array) => Promise<unknown>} */
  write: (path, bytes) => database.write(profile, path, bytes),
  /** @type {(from: string, to: string) => Promise<unknown>} */
  move: (from, to) => database.move(profile, from, to),
  /** @param {string} path */
  remove: (path) => database.remove(profile, path),
  /** @param {string} folder */
  list: async (folder) => namesIn(await database.paths(profile), folder),
});

/** @typedef {ReturnType<typeof openSaves>} Saves */
