// Prints the figures of docs/performance.md that need a browser. scripts/bench.sh runs it.

import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from './support/fixtures.js';
import { tool } from './support/folders.js';
import { memorySize, watchMemory } from './support/memory.js';
import { FREE_GAME_FOLDER } from './support/paths.js';
import * as player from './support/player.js';

const DENSE = fileURLToPath(
  new URL('../tests/conformance/scenarios/99-bench-dense', import.meta.url),
);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function readMeter(page) {
  const lines = (await page.locator('#perf').textContent()).matchAll(/^(\D+) ([\d.]+)/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value)]));
}

test('dense frames', async ({ page, host }) => {
  const replay = join(DENSE, 'input.rpy');
  const native = JSON.parse(tool('bench', '--data', DENSE, replay, '--json'));
  await player.openLauncher(page, `${host.url}?perf=1`);
  await player.drop(page, DENSE);
  await expect(player.button(page, 'Start')).toBeEnabled();
  await player.drop(page, replay);
  await player.pollStatus(page, 'frame').toBeGreaterThan(700);
  const seconds = [];
  while (seconds.length < 15) {
    await page.waitForTimeout(1000);
    seconds.push(await readMeter(page));
  }
  const names = Object.keys(seconds[0]);
  console.table({
    ...Object.fromEntries(names.map((name) => [name, median(seconds.map((one) => one[name]))])),
    'native tick, µs': native.tick_ns / 1000,
  });
});

test('launch to title, offline', async ({ page, host }) => {
  await player.openLauncher(page, host.url);
  await player.waitUntilOfflineReady(page);
  host.stop();
  const [game, empty] = [[], []];
  while (game.length < 5) {
    await page.goto('about:blank');
    let start = performance.now();
    await page.goto(host.url, { waitUntil: 'commit' });
    await page.waitForFunction(() => {
      [...document.querySelectorAll('button')]
        .find((button) => button.textContent.trim() === 'Play the free game')
        ?.click();
      return window.th08?.status().scene === 'title';
    });
    game.push(performance.now() - start);

    await page.goto('about:blank');
    start = performance.now();
    await page.goto(`${host.url}_headers`, { waitUntil: 'commit' });
    await page.evaluate(() => {
      const source = 'postMessage(Boolean(new OffscreenCanvas(640, 480).getContext("webgl2")))';
      const worker = new Worker(URL.createObjectURL(new Blob([source])));
      return new Promise((resolve) => (worker.onmessage = () => resolve()));
    });
    empty.push(performance.now() - start);
  }
  console.table({ 'title, ms': median(game), 'empty page, ms': median(empty) });
});

test('underruns in ten minutes on a busy page', async ({ page, host }) => {
  test.setTimeout(15 * 60_000);
  await player.openLauncher(page, `${host.url}?perf=1`);
  await player.startGame(page, 'Play the free game');
  await player.waitFrames(page, 180);
  const before = await readMeter(page);
  await page.evaluate(() =>
    setInterval(() => {
      for (const end = performance.now() + 12; performance.now() < end;);
    }, 16),
  );
  await page.waitForTimeout(10 * 60_000);
  console.table({ underruns: (await readMeter(page)).underruns - before.underruns });
});

test('memory over 54 stage loads', async ({ page, host }) => {
  test.setTimeout(60 * 60_000);
  const replay = join(FREE_GAME_FOLDER, 'replay/th8_01.rpy');
  const { score } = JSON.parse(tool('replay', 'info', '--json', replay));
  await watchMemory(page);
  await player.openLauncher(page, host.url);
  const sizes = [];
  while (sizes.length < 9) {
    await player.drop(page, replay);
    await player.pollStatus(page, 'stage').toBe(0);
    await player.pollStatus(page, 'scene').toBe('replay');
    await page.keyboard.down('ControlLeft');
    await player.pollStatus(page, 'score', { timeout: 600_000 }).toBe(score);
    await page.keyboard.up('ControlLeft');
    sizes.push((await memorySize(page)) / 2 ** 20);
  }
  console.log(`MiB after each whole game: ${sizes.join(', ')}`);
});
