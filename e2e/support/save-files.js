// The bytes of the free game's saves, in the browser's storage.

function request(page, path, bytes) {
  return page.evaluate(
    async ([path, bytes]) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('th08-web'));
      const saves = database.transaction('saves', 'readwrite').objectStore('saves');
      if (bytes) saves.put(new Uint8Array(bytes), ['free', path]);
      const file = await done(saves.get(['free', path]));
      database.close();
      return [...(file ?? [])];
    },
    [path, bytes],
  );
}

/** Empty when there is none. */
export const readSave = async (page, path) => Buffer.from(await request(page, path));

export const writeSave = (page, path, bytes) => request(page, path, [...bytes]);
