// The dense tick as Wasm in Chromium, against the native build. Both are `th08-tool bench`, and the
// Wasm one links the very objects that the site does.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures.js';
import { tool } from '../support/folders.js';
import { WEB_BUILD } from '../support/paths.js';
import { report } from './figures.js';
import { serveFiles } from './files-host.js';
import { DENSE, DENSE_REPLAY } from './games.js';

const ROUNDS = 9;

async function loadTool() {
  const { default: create } = await import('./th08-tool-browser.js');
  let line;
  const wasm = await create({ print: (text) => (line = text) });
  for (const name of ['th08.dat', 'input.rpy']) {
    wasm.FS.writeFile(name, await (await fetch(name)).bytes());
  }
  window.bench = () => {
    wasm.callMain(['bench', '--data', 'th08.dat', 'input.rpy', '--json']);
    return line;
  };
}

test('tick', async ({ page }) => {
  const filesIn = (folder, ...names) => names.map((one) => [one, readFileSync(join(folder, one))]);
  const host = await serveFiles(
    Object.fromEntries([
      ['tool.html', ''],
      ...filesIn(WEB_BUILD, 'th08-tool-browser.js', 'th08-tool-browser.wasm'),
      ...filesIn(DENSE, 'th08.dat', 'input.rpy'),
    ]),
  );
  await page.goto(`${host.url}tool.html`);
  await page.evaluate(loadTool);
  host.stop();

  const [native, wasm] = [[], []];
  while (wasm.length < ROUNDS) {
    native.push(JSON.parse(tool('bench', '--data', DENSE, DENSE_REPLAY, '--json')));
    wasm.push(JSON.parse(await page.evaluate(() => window.bench())));
  }
  expect(wasm.at(-1)).toMatchObject({ frames: native[0].frames, bullets: native[0].bullets });
  const best = (runs, key) => Math.min(...runs.map((run) => run[key])) / 1000;
  report(`The dense tick, best of ${ROUNDS} runs in turn`, {
    'Native, µs': best(native, 'tick_ns'),
    'Wasm in Chromium, µs': best(wasm, 'tick_ns'),
    'Wasm over native (target 1.5)': best(wasm, 'tick_ns') / best(native, 'tick_ns'),
    'Preparing its picture, native and Wasm, µs': [best(native, 'draw_ns'), best(wasm, 'draw_ns')],
  });
});
