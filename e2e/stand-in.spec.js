// A folder with the retail one's shape, in the browser.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { standInFolder } from '../tests/stand_in/folder.mjs';
import { TRACKS } from '../tests/stand_in/music.mjs';
import { oddReplay } from '../tests/stand_in/replays.mjs';
import { expect, test } from './support/fixtures.js';
import { memorySize, watchMemory } from './support/memory.js';
import { record, tapAudioOutput } from './support/music.js';
import * as player from './support/player.js';

const MEMORY_BUDGET = 128 * 2 ** 20;

/** Each track is a tone with a period of its own, in samples. */
async function trackHeard(page) {
  const { music } = await record(page, 4096);
  const rises = music.flatMap((sample, at) => (music[at - 1] < 0 && sample >= 0 ? [at] : []));
  const period = Math.round((rises.at(-1) - rises[0]) / (rises.length - 1));
  return TRACKS.find((track) => track.period === period)?.name;
}

test('the stand-in boots, and plays its largest files within the memory budget', async ({
  page,
  host,
  scratch,
}, info) => {
  const look = async (name, track) => {
    await expect.poll(() => trackHeard(page)).toBe(track);
    await player.expectPicture(page);
    await page.screenshot({ path: info.outputPath(`${name}.png`) });
    const size = await memorySize(page);
    console.log(`Wasm memory at ${name}: ${(size / 2 ** 20).toFixed(1)} MiB`);
    expect.soft(size).toBeLessThanOrEqual(MEMORY_BUDGET);
    expect(await player.notices(page).textContent()).not.toContain('cannot');
  };
  const watch = async (name, replay, { endsRun = false } = {}) => {
    writeFileSync(join(scratch, name), oddReplay(replay));
    await player.drop(page, join(scratch, name));
    if (endsRun) await player.button(page, 'Stop the run').click();
    await expect.poll(() => player.status(page)).toMatchObject({ stage: replay.stage });
    await player.waitFrames(page, 150);
  };

  await watchMemory(page);
  await page.addInitScript(tapAudioOutput);
  await player.openLauncher(page, host.url);
  await player.drop(page, standInFolder());
  await player.startGame(page);
  await player.pollStatus(page, 'scene').toBe('title');
  await look('title', 'th08_01.wav');
  await player.playUntilScoreRises(page);
  await look('stage-1', 'th08_00.wav');

  await watch('final-b.rpy', { stage: 7 }, { endsRun: true });
  await look('final-b', 'th08_13.wav');
  // This card's background is the 2048² texture, and its track is the last in the music file.
  await watch('last-word.rpy', { stage: 3, card: 216 });
  await look('last-word', 'th08_20.wav');

  await player.leaveGame(page);
  await player.startGame(page);
  await player.pollStatus(page, 'scene').toBe('title');
  await look('second-start', 'th08_01.wav');
});
