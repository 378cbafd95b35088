// Keeps other people's game data and programs out of the repository and the published site.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FREE_GAME, SITE_FILES } from './allowlist.mjs';

/** SHA-256 of th08.dat 1.00d. The other retail files are caught by their signatures. */
const RETAIL_HASHES = ['9d7edf43b8ddd347cbb641836f6b5050745dd936f688daebbf9382ca557043bb'];

/** Archives of our own making, which tests read. */
const ARCHIVE_FIXTURES = [
  /^tests\/conformance\/scenarios\/[^/]+\/th08\.dat$/,
  /^tests\/data\/pictures\/quad-sprite-change\/th08\.dat$/,
  /^tests\/data\/thtk\/(open|disputed-msg-limit)\.dat$/,
];

const ARCHIVE_SIGNATURES = ['PBG3', 'PBG4', 'PBGX', 'PBGZ', 'ZWAV'];
const WINDOWS = 'MZ';
const ELF = '\x7fELF';
const MACH_O = ['\xcf\xfa\xed\xfe', '\xce\xfa\xed\xfe', '\xca\xfe\xba\xbe'];
const WASM = '\0asm';
const EXECUTABLE_SIGNATURES = [WINDOWS, ELF, ...MACH_O, WASM];

/**
 * Says what is wrong with a file's content, if anything.
 * @param {string} path
 * @param {{ archive: boolean, wasm: boolean }} allowed
 * @param {string[]} retailHashes
 * @returns {string | undefined}
 */
function contentProblem(path, allowed, retailHashes) {
  const bytes = readFileSync(path);
  const head = bytes.toString('latin1', 0, 4);
  if (retailHashes.includes(createHash('sha256').update(bytes).digest('hex'))) {
    return 'is a retail file';
  }
  if (ARCHIVE_SIGNATURES.includes(head) && !allowed.archive) return 'is a game archive';
  if (head === WASM && allowed.wasm) return undefined;
  return EXECUTABLE_SIGNATURES.some((mark) => head.startsWith(mark))
    ? 'is an executable'
    : undefined;
}

/**
 * @param {string} site the built site's folder
 * @param {string[]} [retailHashes]
 * @returns {string[]} one line for each offending file
 */
export function checkSite(site, retailHashes = RETAIL_HASHES) {
  const present = existsSync(site) ? readdirSync(site) : [];
  /** @param {string} name */
  const problemOf = (name) => {
    if (!SITE_FILES.includes(name)) return 'is not on the allowlist';
    if (!present.includes(name)) return 'is missing';
    const path = join(site, name);
    const stat = lstatSync(path);
    if (!stat.isFile()) return stat.isSymbolicLink() ? 'is a symbolic link' : 'is not a file';
    const allowed = { archive: name === FREE_GAME, wasm: name.endsWith('.wasm') };
    return contentProblem(path, allowed, retailHashes);
  };
  return describe([...new Set([...SITE_FILES, ...present])], problemOf);
}

/**
 * @param {string} repository a git checkout
 * @param {string[]} [retailHashes]
 * @returns {string[]} one line for each offending file
 */
export function checkTrackedFiles(repository, retailHashes = RETAIL_HASHES) {
  const tracked = execFileSync('git', ['ls-files', '-z'], { cwd: repository, encoding: 'utf8' });
  return describe(tracked.split('\0'), (name) => {
    const path = join(repository, name);
    if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    const archive = ARCHIVE_FIXTURES.some((fixture) => fixture.test(name));
    return contentProblem(path, { archive, wasm: false }, retailHashes);
  });
}

/**
 * @param {string[]} names
 * @param {(name: string) => string | undefined} problemOf
 */
function describe(names, problemOf) {
  return names.flatMap((name) => {
    const problem = problemOf(name);
    return problem ? [`${name} ${problem}`] : [];
  });
}
