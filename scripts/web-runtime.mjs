// npm run test:web-runtime: plays an owner's replay on their own files, in both browser links.

import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const USAGE = `Usage: npm run test:web-runtime -- --game-data FILE [--bgm-data FILE] --replay FILE
                                   --expected-stage N [--out DIR]
Stages 0 to 8 are 1, 2, 3, 4A, 4B, 5, 6A, 6B and Extra.`;

const repository = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} path as typed, wherever npm was run */
const fromCaller = (path) => resolve(process.env.INIT_CWD ?? '.', path);

/**
 * @param {string} option
 * @param {string | undefined} path
 */
function existingFile(option, path) {
  if (!path) throw new Error(`--${option} is missing.`);
  if (!statSync(fromCaller(path), { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`--${option}: ${path} is not a file.`);
  }
  return fromCaller(path);
}

function readJob() {
  const text = /** @type {const} */ ({ type: 'string' });
  const { values } = parseArgs({
    options: {
      'game-data': text,
      'bgm-data': text,
      replay: text,
      'expected-stage': text,
      out: text,
    },
  });
  if (!/^[0-8]$/.test(values['expected-stage'] ?? '')) {
    throw new Error('--expected-stage must be 0 to 8.');
  }
  return {
    archive: existingFile('game-data', values['game-data']),
    music: values['bgm-data'] && existingFile('bgm-data', values['bgm-data']),
    replay: existingFile('replay', values.replay),
    stage: Number(values['expected-stage']),
    out: values.out ? fromCaller(values.out) : resolve(repository, 'build/web-runtime'),
  };
}

function main() {
  let job;
  try {
    job = readJob();
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n${USAGE}`);
    return 2;
  }
  if (!statSync(resolve(repository, 'build/web-dist/index.html'), { throwIfNoEntry: false })) {
    console.error('The site is not built. Run scripts/build.sh web first.');
    return 1;
  }
  const { status } = spawnSync('npx', ['playwright', 'test', '--config', 'e2e/owner/config.js'], {
    cwd: repository,
    env: { ...process.env, TH08_RUNTIME_JOB: JSON.stringify(job) },
    stdio: 'inherit',
  });
  console.log(`Screenshots and rates are in ${job.out}`);
  return status ?? 1;
}

process.exitCode = main();
