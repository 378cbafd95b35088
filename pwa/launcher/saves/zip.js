// Every save as one zip, laid out like the Linux program's save folder. docs/saves.md has the format.

import { unzipSync, zipSync } from 'fflate';
import { Problem } from '../problem.js';
import { sha256 } from '../report/lines.js';
import { SAVE_LIMIT } from '../storage/first-use.js';

/** @typedef {Map<string, Uint8Array>} Files by their path in the zip */

const VERSION = 1;
const MANIFEST = 'th08-web-saves.json';
export const SETTINGS_PATH = 'settings.txt';

const MIB = 2 ** 20;
const LIMITS = { zip: 192, unpacked: 512, file: SAVE_LIMIT / MIB, count: 10_000 };

/** Folders, and what macOS and Windows leave in them. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.DS_Store$|\._|Thumbs\.db$|desktop\.ini$)/i;
/** A profile, then a path inside it. */
const PROFILE_FILE = /^[a-z0-9-]{1,31}(\/(?!\.\.?(\/|$))[^/]+)+$/;
/** What a player may add to an export by hand. */
const ADDED_SAVE =
  /^[a-z0-9-]{1,31}\/(score\.dat|th08\.cfg|replay\/[^/]+\.rpy|snapshot\/[^/]+\.bmp)$/;

/** @param {number[]} sizes */
const fitLimits = (sizes) =>
  sizes.length <= LIMITS.count &&
  sizes.every((size) => size <= SAVE_LIMIT) &&
  sizes.reduce((sum, size) => sum + size, 0) <= LIMITS.unpacked * MIB;

/**
 * Never makes a zip that `unpackSaves` would refuse.
 * @param {Files} files
 */
export async function packSaves(files) {
  const hashes = await Promise.all(
    [...files].map(async ([path, bytes]) => [path, await sha256(bytes)]),
  );
  const manifest = JSON.stringify(
    { version: VERSION, sha256: Object.fromEntries(hashes) },
    null,
    2,
  );
  const all = { [MANIFEST]: new TextEncoder().encode(manifest), ...Object.fromEntries(files) };
  const zip = fitLimits(Object.values(all).map(({ length }) => length)) && zipSync(all);
  if (!zip || zip.length > LIMITS.zip * MIB) throw new Problem('exportTooLarge');
  return zip;
}

/**
 * The limits are checked on the zip's table, before anything is unpacked.
 * @param {File} file
 * @returns {Promise<[string, Uint8Array][]>}
 */
async function entriesOf(file) {
  const tooLarge = new Problem('zipTooLarge', { name: file.name, ...LIMITS });
  if (file.size > LIMITS.zip * MIB) throw tooLarge;
  const zip = new Uint8Array(await file.arrayBuffer());
  /** Windows PowerShell writes backslashes. @param {string} name */
  const pathOf = (name) => name.replaceAll('\\', '/');
  /** @param {{ name: string }} entry */
  const wanted = ({ name }) => !CLUTTER.test(pathOf(name));
  try {
    /** @type {number[]} */
    const sizes = [];
    let listed = 0;
    unzipSync(zip, {
      filter(entry) {
        // macOS adds up to one entry of its own for each file and folder.
        if (++listed > 4 * LIMITS.count) throw tooLarge;
        if (wanted(entry)) sizes.push(Math.max(entry.size, entry.originalSize));
        return false;
      },
    });
    if (!fitLimits(sizes)) throw tooLarge;
    const entries = Object.entries(unzipSync(zip, { filter: wanted }));
    return entries.map(([name, bytes]) => [pathOf(name), bytes]);
  } catch (error) {
    throw error === tooLarge ? tooLarge : new Problem('zipDamaged', { name: file.name });
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {string} name of the zip
 * @returns {Map<string, unknown>} each file's hash
 */
function readManifest(bytes, name) {
  try {
    const manifest = JSON.parse(new TextDecoder().decode(bytes));
    if (manifest.version > VERSION) throw new Problem('zipTooNew', { name });
    return new Map(Object.entries(manifest.sha256));
  } catch (error) {
    throw error instanceof Problem
      ? error
      : new Problem('zipFileChanged', { name, path: MANIFEST });
  }
}

/**
 * Rejects with the cause unless the whole zip is sound.
 * @param {File} file
 * @returns {Promise<{ files: Files, leftOut: string[] }>}
 */
export async function unpackSaves(file) {
  const { name } = file;
  const entries = await entriesOf(file);
  const manifests = entries.filter(([path]) => path.split('/').at(-1) === MANIFEST);
  if (manifests.length !== 1) throw new Problem('zipNotOurs', { name, manifest: MANIFEST });
  const [manifestEntry] = manifests;
  const hashes = readManifest(manifestEntry[1], name);
  // Zipping the unpacked folder again puts its name before every path.
  const root = manifestEntry[0].slice(0, -MANIFEST.length);

  // Each system writes names outside ASCII in its own way, so such files are known by their hash.
  const present = new Set(entries.map(([path]) => path));
  const unfound = [...hashes].filter(([path]) => !present.has(root + path));

  /** @type {Files} */
  const files = new Map();
  /** @type {string[]} */
  const leftOut = [];
  for (const [entryPath, bytes] of entries.filter((entry) => entry !== manifestEntry)) {
    let path = entryPath.startsWith(root) ? entryPath.slice(root.length) : '';
    const hash = await sha256(bytes);
    if (hashes.has(path) && hashes.get(path) !== hash) {
      throw new Problem('zipFileChanged', { name, path });
    } else if (!hashes.has(path)) {
      const at = unfound.findIndex(([, listed]) => listed === hash);
      if (at >= 0) [[path]] = unfound.splice(at, 1);
      else path = ADDED_SAVE.test(path.toLowerCase()) ? path.toLowerCase() : '';
    }
    if (path === SETTINGS_PATH || PROFILE_FILE.test(path)) files.set(path, bytes);
    else leftOut.push(entryPath);
  }
  return { files, leftOut };
}
