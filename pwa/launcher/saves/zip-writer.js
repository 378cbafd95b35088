// Every save as one zip, laid out like the Linux program's save folder.

import { downloadZip } from 'client-zip';
import { sha256 } from '../report/lines.js';
import { MANIFEST, VERSION } from './zip-format.js';

/** @typedef {AsyncIterable<[path: string, bytes: Uint8Array]>} Files */

/** For one zip. Its table counts in 16 bits, and the library widens that only past 4 GiB. */
const MOST_FILES = 65_000;

/**
 * @param {Files} files
 * @param {string | undefined} language
 */
async function* entriesOf(files, language) {
  /** @type {Record<string, string>} */
  const hashes = {};
  for await (const [name, input] of files) {
    hashes[name] = await sha256(input);
    yield { name, input };
  }
  const manifest = { version: VERSION, language, sha256: hashes };
  yield { name: MANIFEST, input: JSON.stringify(manifest, null, 2) };
}

/**
 * Holds one file at a time, and the browser keeps a large result on disk. Nothing is compressed,
 * so no export can be taken for a bomb.
 * @param {Files} files
 * @param {string} [language] the launcher's, if the player chose one
 */
export const packSaves = (files, language) => downloadZip(entriesOf(files, language)).blob();

/**
 * What goes in each zip. There is always one, for the settings.
 * @template T
 * @param {T[]} files
 */
export const partsOf = (files, most = MOST_FILES) =>
  Array.from({ length: Math.ceil(files.length / most) || 1 }, (_, part) =>
    files.slice(part * most, (part + 1) * most),
  );
