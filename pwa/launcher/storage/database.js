// The one IndexedDB database: saves by profile and path, and the launcher's settings.

import { openDB } from 'idb';

const NAME = 'th08-web';
const VERSION = 1;
// A finished write is on disk, not merely handed to the system.
const DURABLE = /** @type {const} */ ({ durability: 'strict' });

/**
 * @typedef {object} Database
 * @property {boolean} lasting false when it lives only as long as the page
 * @property {(key: string) => Promise<unknown>} setting
 * @property {(key: string, value: unknown) => Promise<unknown>} setSetting
 * @property {(profile: string, path: string) => Promise<Uint8Array | undefined>} read
 * @property {(profile: string, path: string, bytes: Uint8Array) => Promise<unknown>} write
 * @property {(profile: string, from: string, to: string) => Promise<unknown>} move to a free path
 * @property {(profile: string, path: string) => Promise<unknown>} remove
 * @property {(profile: string) => Promise<string[]>} paths
 * @property {() => Promise<[profile: string, path: string][]>} keys of every save
 */

/** @param {Uint8Array | undefined} bytes */
function requireFile(bytes) {
  if (!bytes) throw new Error('There is no such file');
  return bytes;
}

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
   * Rejects with the transaction's error: a full disk aborts it after its requests have succeeded.
   * @param {string} storeName
   * @param {(store: import('idb').IDBPObjectStore<unknown, [string], string, 'readwrite'>) => Promise<unknown>} work
   */
  const change = async (storeName, work) => {
    const { store, done } = db.transaction(storeName, 'readwrite', DURABLE);
    await Promise.all([done, work(store)]);
  };
  return {
    lasting: true,
    setting: (key) => db.get('settings', key),
    setSetting: (key, value) => change('settings', (store) => store.put(value, key)),
    read: (profile, path) => db.get('saves', [profile, path]),
    write: (profile, path, bytes) => change('saves', (store) => store.put(bytes, [profile, path])),
    move: (profile, from, to) =>
      change('saves', async (store) => {
        await store.add(requireFile(await store.get([profile, from])), [profile, to]);
        await store.delete([profile, from]);
      }),
    remove: (profile, path) => change('saves', (store) => store.delete([profile, path])),
    keys: async () => /** @type {[string, string][]} */ (await db.getAllKeys('saves')),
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
    write: async (profile, path, bytes) => saves(profile).set(path, bytes),
    move: async (profile, from, to) =>
      saves(profile)
        .set(to, requireFile(saves(profile).get(from)))
        .delete(from),
    remove: async (profile, path) => saves(profile).delete(path),
    keys: async () =>
      [...profiles].flatMap(([profile, files]) =>
        [...files.keys()].sort().map((path) => /** @type {[string, string]} */ ([profile, path])),
      ),
    paths: async (profile) => [...saves(profile).keys()].sort(),
  };
}

export const openDatabase = () => openLasting().catch(openTemporary);
