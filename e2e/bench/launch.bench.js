// From a launch with no network to the free game's title, against an empty page's launch.

import { test } from '../support/fixtures.js';
import * as player from '../support/player.js';
import { median, report } from './figures.js';
import { serveFiles } from './files-host.js';

const ROUNDS = 5;

const EMPTY_PAGE = {
  'empty.html': `<canvas width="640" height="480"></canvas><script type="module">
    const canvas = document.querySelector('canvas').transferControlToOffscreen();
    const worker = new Worker('worker.js');
    worker.postMessage(canvas, [canvas]);
    worker.onmessage = () => console.log('launched');
  </script>`,
  'worker.js': `onmessage = ({ data: canvas }) => {
    const gl = canvas.getContext('webgl2');
    gl.clear(gl.COLOR_BUFFER_BIT);
    requestAnimationFrame(() => requestAnimationFrame(() => postMessage('')));
  };`,
};

/** In the page: a player who needs no time to find the button. */
function playAtOnce() {
  const timer = setInterval(() => {
    const { source, scene, frame } = window.th08?.status() ?? {};
    const button = document.querySelector('#play-free:enabled');
    if (button && !window.pressed) {
      window.pressed = true;
      button.click();
    }
    if (source && scene === 'title' && frame >= 2) {
      clearInterval(timer);
      console.log('launched');
    }
  }, 4);
}

async function launch(chrome, url) {
  await chrome.close();
  const start = performance.now();
  const page = await chrome.start();
  await page.addInitScript(playAtOnce);
  const opened = performance.now();
  await Promise.all([
    page.waitForEvent('console', (message) => message.text() === 'launched'),
    page.goto(url, { waitUntil: 'commit' }),
  ]);
  const end = performance.now();
  return { whole: end - start, page: end - opened };
}

test('launch', async ({ chrome, page, host }) => {
  await player.openLauncher(page, host.url);
  await player.waitUntilOfflineReady(page);
  host.stop();
  const emptyHost = await serveFiles(EMPTY_PAGE);
  const [game, empty] = [[], []];
  while (empty.length < ROUNDS) {
    game.push(await launch(chrome, host.url));
    empty.push(await launch(chrome, `${emptyHost.url}empty.html`));
  }
  emptyHost.stop();

  const parts = { whole: 'the browser’s start', page: 'the request for the page' };
  for (const [part, start] of Object.entries(parts)) {
    const [title, nothing] = [game, empty].map((runs) => median(runs.map((run) => run[part])));
    report(`From ${start} to the second frame; medians of ${ROUNDS} launches in turn`, {
      'The title, offline, ms': title,
      'An empty page with one WebGL 2 worker, ms': nothing,
      'The title over the empty page (target 3)': title / nothing,
    });
  }
});
