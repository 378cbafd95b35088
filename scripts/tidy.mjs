// Runs clang-tidy on C files, skipping each one that has passed before with the same contents,
// headers, flags and checks.
//
//     node scripts/tidy.mjs --build FOLDER [--build FOLDER...] FILE...
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const root = resolve(import.meta.dirname, '..');
const passes = join(process.env.TH08_CACHE ?? join(root, 'build'), 'tidy-passes');
// A fifth of the analyser's usual budget for a function, to keep a cold run within minutes.
const ANALYSER_BUDGET = ['-Xclang', '-analyzer-config', '-Xclang', 'max-nodes=40000'];

/**
 * The file and every header of ours that it includes, directly or not.
 * @param {string} file
 * @param {Map<string, string>} texts
 * @returns {Map<string, string>}
 */
function withHeaders(file, texts = new Map()) {
  const text = readFileSync(file, 'utf8');
  texts.set(file, text);
  for (const [, name = ''] of text.matchAll(/^#\s*include "(.+)"/gm)) {
    const places = [dirname(file), join(root, 'src'), join(root, 'tests')];
    const header = places.map((place) => join(place, name)).find(existsSync);
    if (header && !texts.has(header)) withHeaders(header, texts);
  }
  return texts;
}

/**
 * What clang-tidy needs on top of a compile command; emcc would have added the target itself.
 * @param {string} command
 * @returns {string[]}
 */
function extraArguments(command) {
  const sysroot = /emcc.* -isystem "?(.+?\/sysroot)\//.exec(command)?.[1];
  const target = sysroot ? ['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`] : [];
  return [...target, '-Wno-unknown-warning-option', ...ANALYSER_BUDGET].map(
    (argument) => `--extra-arg=${argument}`,
  );
}

/**
 * @param {string} file
 * @param {{folder: string, command: string}} build
 * @param {string} checker
 * @returns {Promise<boolean>}
 */
async function check(file, { folder, command }, checker) {
  const extra = extraArguments(command);
  const inputs = [checker, extra, command.replaceAll(root, ''), ...withHeaders(file).values()];
  const pass = join(passes, createHash('sha256').update(JSON.stringify(inputs)).digest('hex'));
  if (existsSync(pass)) return true;
  return new Promise((done) => {
    execFile('clang-tidy', ['--quiet', '-p', folder, ...extra, file], (error, findings) => {
      if (error) console.log(findings || error.message);
      else writeFileSync(pass, '');
      done(!error);
    });
  });
}

const { values, positionals: files } = parseArgs({
  options: { build: { type: 'string', multiple: true } },
  allowPositionals: true,
});

/** @type {Map<string, {folder: string, command: string}>} */
const builds = new Map();
for (const folder of values.build ?? []) {
  const commands = JSON.parse(readFileSync(join(folder, 'compile_commands.json'), 'utf8'));
  for (const { file, command } of commands) {
    if (!builds.has(file)) builds.set(file, { folder, command });
  }
}

const checker =
  execFileSync('clang-tidy', ['--version'], { encoding: 'utf8' }) +
  readFileSync(join(root, '.clang-tidy'), 'utf8');
mkdirSync(passes, { recursive: true });

const waiting = files.values();
let failures = 0;
const workers = Array.from({ length: availableParallelism() }, async () => {
  for (const file of waiting) {
    const build = builds.get(resolve(file));
    if (!build) console.log(`${file}: no build compiles this file`);
    if (!build || !(await check(resolve(file), build, checker))) failures++;
  }
});
await Promise.all(workers);
console.log(`clang-tidy: ${failures} of ${files.length} files have findings`);
process.exitCode = failures ? 1 : 0;
