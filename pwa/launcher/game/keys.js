// The keyboard, by physical position, as SDL scancodes.

/**
 * Keys whose scancodes run on from `first`.
 * @param {number} first
 * @param {string[]} codes
 * @returns {[string, number][]}
 */
const run = (first, codes) => codes.map((code, index) => [code, first + index]);

// Tab and the function keys are left to the browser.
const SCANCODES = new Map([
  ...run(
    4,
    [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ),
  ...run(
    30,
    [...'1234567890'].map((digit) => `Digit${digit}`),
  ),
  ...run(40, ['Enter', 'Escape', 'Backspace']),
  ...run(44, ['Space']),
  ...run(54, ['Comma', 'Period', 'Slash']),
  ...run(73, ['Insert', 'Home', 'PageUp', 'Delete', 'End', 'PageDown']),
  ...run(79, ['ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowUp']),
  ...run(88, ['NumpadEnter', ...[...'1234567890'].map((digit) => `Numpad${digit}`)]),
  ...run(224, ['ControlLeft', 'ShiftLeft']),
  ...run(228, ['ControlRight', 'ShiftRight']),
]);

/**
 * @param {{ setKey(scancode: number, down: boolean): boolean, releaseKeys(): void }} game
 * @param {AbortSignal} signal
 */
export function forwardKeys(game, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const scancode = SCANCODES.get(event.code);
    const worksButton =
      event.target instanceof HTMLButtonElement && (event.key === 'Enter' || event.key === ' ');
    if (!scancode || worksButton || event.metaKey || event.altKey) return;
    if (game.setKey(scancode, true)) event.preventDefault();
  };
  /** @param {KeyboardEvent} event */
  const release = (event) => {
    const scancode = SCANCODES.get(event.code);
    if (scancode) game.setKey(scancode, false);
  };
  window.addEventListener('keydown', press, { signal });
  window.addEventListener('keyup', release, { signal });
  window.addEventListener('blur', () => game.releaseKeys(), { signal });
}
