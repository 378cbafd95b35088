// The one IndexedDB database: saves by profile and path, and the launcher's settings.

import { openDB } from 'idb';

const NAME = 'th08-web';
const VERSION = 1;
// A finished write is on disk, not merely handed to the system.
const DURABLE = /** @type {const} */ ({ durability: 'strict' });

/**
 * @typedef {{ profile: string, path: string, bytes: Uint8Array }} SaveRecord
 *
 * @typedef {object} Database
 * @property {boolean} lasting false when it lives only as long as the page
 * @property {(key: string) => Promise<unknown>} setting
 * @property {(key: string, value: unknown) => Promise<unknown>} setSetting
 * @property {(profile: string, path: string) => Promise<Uint8Array | undefined>} read
 * @property {(profile: string, files: [path: string, bytes: Uint8Array][]) => Promise<unknown>} write all or none
 * @property {(profile: string, path: string) => Promise<unknown>} remove
 * @property {(profile: string) => Promise<string[]>} paths
 * @property {() => Promise<[profile: string, path: string][]>} keys of every save
 * @property {(records: SaveRecord[]) => Promise<unknown>} writeAll across profiles, all or none
 */

/** @returns {Promise<Database>} */
async function openLasting() {
  const db = await openDB(NAME, VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore('settings');
      fresh.createObjectStore('saves');
    },
    blocking: () => db.close(),
  });
  /**
   * @param {string} storeName
   * @param {[IDBValidKey, unknown][]} records
   */
  const put = async (storeName, records) => {
    const { store, done } = db.transaction(storeName, 'readwrite', DURABLE);
    await Promise.all([done, ...records.map(([key, value]) => store.put(value, key))]);
  };
  return {
    lasting: true,
    setting: (key) => db.get('settings', key),
    setSetting: (key, value) => put('settings', [[key, value]]),
    read: (profile, path) => db.get('saves', [profile, path]),
    write: (profile, files) =>
      put(
        'saves',
        files.map(([path, bytes]) => [[profile, path], bytes]),
      ),
    remove: (profile, path) => db.delete('saves', [profile, path]),
    keys: async () => /** @type {[string, string][]} */ (await db.getAllKeys('saves')),
    writeAll: (records) =>
      put(
        'saves',
        records.map(({ profile, path, bytes }) => [[profile, path], bytes]),
      ),
    async paths(profile) {
      // Arrays sort after strings, so this range holds every path of the profile.
      const keys = await db.getAllKeys('saves', IDBKeyRange.bound([profile], [profile, []]));
      return keys.map((key) => /** @type {string[]} */ (key)[1]);
    },
  };
}

/** @returns {Database} */
function openTemporary() {
  /** @type {Map<string, unknown>} */
  const settings = new Map();
  /** @type {Map<string, Map<string, Uint8Array>>} */
  const profiles = new Map();
  /** @param {string} profile */
  const saves = (profile) => {
    const files = profiles.get(profile) ?? new Map();
    profiles.set(profile, files);
    return files;
  };
  return {
    lasting: false,
    setting: async (key) => settings.get(key),
    setSetting: async (key, value) => settings.set(key, value),
    read: async (profile, path) => saves(profile).get(path),
    write: async (profile, files) =>
      files.forEach(([path, bytes]) => saves(profile).set(path, bytes)),
    remove: async (profile, path) => saves(profile).delete(path),
    keys: async () =>
      [...profiles].flatMap(([profile, files]) =>
        [...files.keys()].sort().map((path) => /** @type {[string, string]} */ ([profile, path])),
      ),
    writeAll: async (records) =>
      records.forEach(({ profile, path, bytes }) => saves(profile).set(path, bytes)),
    paths: async (profile) => [...saves(profile).keys()].sort(),
  };
}

export const openDatabase = () => openLasting().catch(openTemporary);
