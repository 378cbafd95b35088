// Gamepads as the launcher hears them. The game reads them by itself, through SDL.

/**
 * A direction, or a button's number as th08.cfg counts them.
 * @typedef {'up' | 'down' | 'left' | 'right' | number} PadPress
 */

/** By the browser's standard mapping. @type {PadPress[]} */
const STANDARD_BUTTONS = [0, 1, 2, 3, 4, 5, 10, 11, 6, 7, 8, 9, 'up', 'down', 'left', 'right'];
const BUTTON_CAPS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'Back', 'Start', 'LS', 'RS', 'LT', 'RT'];
const STICK_THRESHOLD = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 120;

/** @param {string | number} number */
export const padCap = (number) => BUTTON_CAPS[Number(number)] ?? String(number);

export const connectedPads = () => (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);

/** Its `press` events carry a PadPress, and are cancelled by whoever uses one up. */
export const padEvents = new EventTarget();

/** @param {Event} event */
export const pressOf = (event) => /** @type {CustomEvent<PadPress>} */ (event).detail;

/**
 * @param {Gamepad} pad
 * @returns {PadPress[]}
 */
function heldOn({ buttons, axes: [x, y], mapping }) {
  const held = buttons.flatMap(({ pressed }, index) =>
    pressed ? ((mapping === 'standard' ? STANDARD_BUTTONS[index] : index) ?? []) : [],
  );
  if (Math.abs(y) > STICK_THRESHOLD) held.push(y < 0 ? 'up' : 'down');
  else if (Math.abs(x) > STICK_THRESHOLD) held.push(x < 0 ? 'left' : 'right');
  return held;
}

/**
 * Polls for as long as a pad is plugged in. Directions repeat.
 * @param {(press: PadPress) => void} onUnusedPress
 */
export function watchPads(onUnusedPress) {
  /** When each thing that is held counts again. @type {Map<PadPress, number>} */
  const due = new Map();
  let request = 0;
  const poll = () => {
    const now = performance.now();
    const pads = connectedPads();
    const held = new Set(pads.flatMap(heldOn));
    for (const press of due.keys()) if (!held.has(press)) due.delete(press);
    for (const press of held) {
      if (now < (due.get(press) ?? 0)) continue;
      const wait = due.has(press) ? REPEAT_MS : FIRST_REPEAT_MS;
      due.set(press, typeof press === 'number' ? Infinity : now + wait);
      const event = new CustomEvent('press', { detail: press, cancelable: true });
      if (padEvents.dispatchEvent(event)) onUnusedPress(press);
    }
    cancelAnimationFrame(request);
    if (pads.length > 0) request = requestAnimationFrame(poll);
  };
  window.addEventListener('gamepadconnected', poll);
  poll();
}
