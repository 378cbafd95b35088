// The bytes of saves in the browser's storage: the free game's, unless another is named.

function request(page, key, bytes) {
  return page.evaluate(
    async ([key, bytes]) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('th08-web'));
      const saves = database.transaction('saves', 'readwrite').objectStore('saves');
      if (bytes) saves.put(new Uint8Array(bytes), key);
      const file = await done(saves.get(key));
      database.close();
      return [...(file ?? [])];
    },
    [key, bytes],
  );
}

/** Empty when there is none. */
export const readSave = async (page, path, profile = 'free') =>
  Buffer.from(await request(page, [profile, path]));

export const writeSave = (page, path, bytes) => request(page, ['free', path], [...bytes]);

export const savedPaths = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('th08-web'));
    const keys = await done(database.transaction('saves').objectStore('saves').getAllKeys());
    database.close();
    return keys.map(([, path]) => path);
  });
