// The replay test on an owner's own files. scripts/web-runtime.mjs supplies the job.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LINKS } from '../../scripts/site/allowlist.mjs';
import { expect, test } from '../support/fixtures.js';
import * as player from '../support/player.js';

const job = JSON.parse(process.env.TH08_RUNTIME_JOB);
const SAMPLE_MS = 2000;
const LONGEST_FAST_FORWARD_MS = 60 * 60_000;

/** Steps of the game, and the page's animation frames, in each second. */
function measureRates(page) {
  return page.evaluate(async (duration) => {
    const start = { time: performance.now(), frame: window.th08.status().frame };
    let pageFrames = 0;
    for (; performance.now() - start.time < duration; pageFrames++) {
      await new Promise(requestAnimationFrame);
    }
    const perSecond = (count) =>
      Math.round((count * 10_000) / (performance.now() - start.time)) / 10;
    const { frame, stage, score } = window.th08.status();
    return {
      stage,
      score,
      game_steps_per_second: perSecond(frame - start.frame),
      page_frames_per_second: perSecond(pageFrames),
    };
  }, SAMPLE_MS);
}

/** Fails with the page's own message if it refuses a file. */
async function expectNoRefusal(page, outcome) {
  const alert = page.getByRole('alert');
  await expect(outcome.or(alert).first()).toBeVisible();
  expect(await alert.allTextContents()).toEqual([]);
}

async function fastForwardTo(page, stage) {
  const arrived = async () => {
    const status = await player.status(page);
    // At its end a replay pauses.
    const ended = status.scene !== 'replay' || (await player.button(page, 'Play').isVisible());
    return ended || status.stage >= stage;
  };
  await page.keyboard.down('ControlLeft');
  await expect.poll(arrived, { intervals: [100], timeout: LONGEST_FAST_FORWARD_MS }).toBe(true);
  await page.keyboard.up('ControlLeft');
}

for (const link of LINKS) {
  test(`${link} plays the replay into stage id ${job.stage}`, async ({ page, host }) => {
    mkdirSync(job.out, { recursive: true });
    const samples = [];
    const sample = async (name) => {
      samples.push(await measureRates(page));
      await page.screenshot({ path: join(job.out, `${link}-${name}.png`) });
      writeFileSync(join(job.out, `${link}-rates.json`), `${JSON.stringify(samples, null, 2)}\n`);
      console.log(link, JSON.stringify(samples.at(-1)));
    };

    await page.setViewportSize({ width: 640, height: 600 });
    await player.openLauncher(page, `${host.url}${link}.html`);
    await expect(player.button(page, 'Choose game folder')).toBeEnabled();
    await page.locator('#file-input').setInputFiles([job.archive, job.music].filter(Boolean));
    await expectNoRefusal(page, player.button(page, 'Start'));
    if (job.music) await expect(player.notices(page)).not.toContainText('MIDI', { timeout: 1 });

    await player.drop(page, job.replay);
    await expectNoRefusal(page, page.locator('#canvas:visible'));
    await sample('start');
    if (samples[0].stage < job.stage) {
      await fastForwardTo(page, job.stage);
      await sample('end');
    }
    expect(samples.at(-1).stage, 'the stage that the replay reached').toBe(job.stage);
    expect(samples.at(-1).game_steps_per_second).toBeGreaterThan(0);
    expect(await player.status(page)).toMatchObject({ source: 'folder', scene: 'replay' });
    expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  });
}
