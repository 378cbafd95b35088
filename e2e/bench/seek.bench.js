// Seeking in a replay of over 30 minutes with retail-sized data: the wait, and the memory it takes.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { standInFolder } from '../../tests/stand_in/folder.mjs';
import { oddReplay } from '../../tests/stand_in/replays.mjs';
import { expect, test } from '../support/fixtures.js';
import { memorySize, watchMemory } from '../support/memory.js';
import * as player from '../support/player.js';
import { mebibytes, median, report } from './figures.js';
import { gameThread, logPictures } from './game-thread.js';
import { indexReplay, seek, startFolder, theatrePlace } from './games.js';

const [SEEKS, MINUTE] = [40, 3600];
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2; // Its multiples spread evenly, and in long leaps.

/** Lunatic, with lives to spare and no shots, so that every attack runs its whole time. */
const longReplay = () =>
  oddReplay({ stages: [0, 1, 2, 3, 5, 7], difficulty: 3, frames: 36_000, lives: 99, buttons: 0 });

test('seek', async ({ page, host, scratch }) => {
  test.setTimeout(15 * 60_000);
  const replay = join(scratch, 'long.rpy');
  writeFileSync(replay, longReplay());
  await watchMemory(page);
  await startFolder(page, host.url, standInFolder());
  await player.playUntilScoreRises(page);
  const inPlay = await memorySize(page);

  const dropped = performance.now();
  const length = await indexReplay(page, replay);
  const indexing = (performance.now() - dropped) / 1000;
  expect(length).toBeGreaterThanOrEqual(30 * MINUTE);

  const picturesSoFar = await logPictures(await gameThread(page));
  const waits = [];
  let loads = 0;
  while (waits.length < SEEKS) {
    await player.waitFrames(page, 10);
    const { stage } = await player.status(page);
    const position = Math.floor(length * (((waits.length + 1) * GOLDEN_RATIO) % 1));
    const asked = await seek(page, position);
    await player.waitFrames(page, 20);
    await expect.poll(() => theatrePlace(page)).toMatchObject({ position });
    const pictures = await picturesSoFar();
    const shown =
      pictures[pictures.findLastIndex(({ place }) => place !== pictures.at(-1).place) + 1];
    expect(shown.end).toBeGreaterThan(asked);
    waits.push(shown.end - asked);
    loads += stage !== (await player.status(page)).stage;
  }
  const size = await memorySize(page);
  report(
    `${SEEKS} seeks in ${Math.round(length / MINUTE)} min, ${loads} of them to another stage`,
    {
      'Indexing it while paused, s': indexing,
      'From the slider to the picture, median and most, ms (target 250)': [
        median(waits),
        Math.max(...waits),
      ],
      'Wasm memory, MiB': mebibytes(size),
      'Beyond that of playing stage 1, MiB (target 64)': mebibytes(size - inPlay),
    },
  );
});
