// The keyboard, by physical position, as SDL scancodes.

import { scancodeOf } from '../controls/key-names.js';

/**
 * @param {{ setKey(scancode: number, down: boolean): boolean, releaseKeys(): void }} game
 * @param {AbortSignal} signal
 */
export function forwardKeys(game, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const scancode = scancodeOf(event);
    const worksButton =
      event.target instanceof HTMLButtonElement && (event.key === 'Enter' || event.key === ' ');
    if (!scancode || worksButton || event.metaKey || event.altKey) return;
    if (game.setKey(scancode, true)) event.preventDefault();
  };
  /** @param {KeyboardEvent} event */
  const release = (event) => {
    const scancode = scancodeOf(event);
    if (scancode) game.setKey(scancode, false);
  };
  window.addEventListener('keydown', press, { signal });
  window.addEventListener('keyup', release, { signal });
  window.addEventListener('blur', () => game.releaseKeys(), { signal });
}
