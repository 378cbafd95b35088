// The game's own menus, by keys alone.

import { expect } from '@playwright/test';
import * as player from './player.js';

const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  shot: 'KeyZ',
  bomb: 'KeyX',
  menu: 'Escape',
  d: 'KeyD',
  q: 'KeyQ',
};

// Counted up from Quit, since the items that can be locked lie above these.
const TOP_MENU = [
  'options',
  'music room',
  'records',
  'replay',
  'practice',
  'spell practice',
  'extra',
];

/** Presses each of the space-separated keys. A new screen takes up to 40 frames to listen. */
export async function press(page, keys) {
  for (const key of keys.split(' ')) {
    await page.keyboard.press(KEYS[key]);
    await player.waitFrames(page, ['shot', 'bomb', 'menu'].includes(key) ? 42 : 3);
  }
}

export async function awaitScene(page, scene) {
  await player.pollStatus(page, 'scene').toBe(scene);
  await player.waitFrames(page, 42);
}

/** From the top menu, where Bomb moves the cursor to Quit. */
export async function choose(page, item) {
  await press(page, `bomb ${'up '.repeat(TOP_MENU.indexOf(item) + 1)}shot`);
}

/** Taps Shot, which also declines to continue, for as long as the scene lasts. */
export async function tapThrough(page, scene) {
  await expect(async () => {
    if ((await player.status(page)).scene === scene) await page.keyboard.press(KEYS.shot);
    expect((await player.status(page)).scene).not.toBe(scene);
  }).toPass({ intervals: [250], timeout: 240_000 });
}
