// What the browser has stored for the page's origin.

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Every IndexedDB record, as { store, key, type, size, text }. */
export function storedRecords(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const records = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        const source = database.transaction(store).objectStore(store);
        const [keys, values] = await Promise.all([
          done(source.getAllKeys()),
          done(source.getAll()),
        ]);
        values.forEach((value, at) => {
          // A plain object counts by its JSON, and may hold nothing that JSON would leave out.
          const plain = (_, part) => {
            if (part instanceof Blob || part instanceof ArrayBuffer)
              throw new Error('Bytes inside');
            return part;
          };
          const json = value?.constructor === Object && JSON.stringify(value, plain);
          const bytes = json
            ? new TextEncoder().encode(json)
            : value instanceof Uint8Array
              ? value
              : undefined;
          const text = bytes && new TextDecoder().decode(bytes.subarray(0, 32));
          records.push({
            store,
            key: keys[at],
            type: value?.constructor.name,
            size: bytes?.length,
            text,
          });
        });
      }
      database.close();
    }
    return records;
  });
}

export async function storedSaves(page) {
  return (await storedRecords(page)).filter(({ store }) => store === 'saves');
}

export function cachedNames(page) {
  return page.evaluate(async () => {
    const names = [];
    for (const cache of await caches.keys()) {
      for (const { url } of await (await caches.open(cache)).keys()) {
        names.push(new URL(url).pathname.split('/').at(-1));
      }
    }
    return names.sort();
  });
}

export function filesBelow(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}
