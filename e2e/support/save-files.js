// The bytes of saves in the browser's storage: the free game's, unless another is named.

function request(page, key, bytes) {
  return page.evaluate(
    async ([key, bytes]) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('th08-web'));
      const saves = database.transaction('saves', 'readwrite').objectStore('saves');
      if (bytes) saves.put(bytes, key);
      const file = await done(saves.get(key));
      database.close();
      return file ?? [];
    },
    [key, bytes],
  );
}

/** Empty when there is none. */
export const readSave = async (page, path, profile = 'free') =>
  Buffer.from(await request(page, [profile, path]));

export const writeSave = (page, path, bytes) =>
  request(page, ['free', path], new Uint8Array(bytes));

export const savedPaths = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('th08-web'));
    const keys = await done(database.transaction('saves').objectStore('saves').getAllKeys());
    database.close();
    return keys.map(([, path]) => path);
  });

/** Stores one replay 2,000 times, and lists those that are read in `window.replaysRead`. */
export function storeCopies(page, replay) {
  return page.evaluate(
    async (bytes) => {
      const opening = indexedDB.open('th08-web');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction('saves', 'readwrite');
      for (let number = 0; number < 2000; number++) {
        const key = ['free', `replay/th8_ud${number}.rpy`];
        writing.objectStore('saves').put(Uint8Array.from(bytes), key);
      }
      await new Promise((resolve) => (writing.oncomplete = resolve));
      opening.result.close();
      const { get } = IDBObjectStore.prototype;
      window.replaysRead = [];
      IDBObjectStore.prototype.get = function (key) {
        if (key[1]?.startsWith('replay/')) window.replaysRead.push(key[1]);
        return get.call(this, key);
      };
    },
    [...replay],
  );
}
