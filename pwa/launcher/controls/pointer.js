// Hands the mouse, the first finger and typed letters to the game's own menus (src/base/pointer.h).

import { canvas, element } from '../dom.js';
import * as c from '../game/boundary.js';
import { overlayIsOpen } from '../game/input-owner.js';
import { settings } from '../storage/settings.js';

const SCREEN = { width: 640, height: 480 };
// As in src/render/upright.c.
const LARGE_FIELD = { width: 384, height: 528 };
const BACKSPACE = 8;
/** Pixels for each unit of a wheel, by its `deltaMode`. */
const WHEEL_UNITS = [0.6, 20, 300];

const game = element('game');

/** Rather than on a control that lies over it. @param {Event} event */
export const isOnPicture = ({ target }) => target === game || target === canvas;

/** How many of the page's pixels one of the game's takes. @param {boolean} inPlay */
export function shownScale(inPlay) {
  const { clientWidth, clientHeight } = canvas;
  const large = inPlay && clientHeight > clientWidth && game.matches('.large-field');
  const { width, height } = large ? LARGE_FIELD : SCREEN;
  const scale = Math.min(clientWidth / width, clientHeight / height);
  const whole = settings.get('scaling') === 'integer' && Math.floor(scale * devicePixelRatio);
  return whole ? whole / devicePixelRatio : scale;
}

/**
 * @param {import('./touch.js').TouchRemote} engine
 * @param {AbortSignal} signal
 */
export function connectPointer(engine, signal) {
  /** The pointer that is down. @type {number | undefined} */
  let held;

  /** @type {(action: c.PointerAction, event: MouseEvent, amount?: number) => void} */
  const send = (action, event, amount = 0) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const scale = shownScale(false);
    engine.point(
      action,
      event instanceof PointerEvent && event.pointerType !== 'mouse',
      (event.clientX - x - width / 2) / scale + SCREEN.width / 2,
      (event.clientY - y - height / 2) / scale + SCREEN.height / 2,
      amount,
    );
  };
  /** @param {PointerEvent} event */
  const press = (event) => {
    if (held !== undefined || !isOnPicture(event)) return;
    if (event.button === 2) send(c.POINTER_BACK, event);
    if (event.button !== 0) return;
    held = event.pointerId;
    send(c.POINTER_PRESS, event);
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    const hovers = held === undefined && event.pointerType === 'mouse' && isOnPicture(event);
    if (hovers || event.pointerId === held) send(c.POINTER_MOVE, event);
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== held) return;
    held = undefined;
    send(event.type === 'pointerup' ? c.POINTER_RELEASE : c.POINTER_CANCEL, event);
  };
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    if (!isOnPicture(event)) return;
    send(c.POINTER_WHEEL, event, Math.round(event.deltaY * WHEEL_UNITS[event.deltaMode]));
  };
  /** The key that opened a text entry must not repeat into it. @param {KeyboardEvent} event */
  const type = (event) => {
    const { key } = event;
    const shortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    const letter = [...key].length === 1 && !event.repeat ? key.codePointAt(0) : undefined;
    const code = key === 'Backspace' ? BACKSPACE : letter;
    if (!code || shortcut || !engine.takesText() || overlayIsOpen()) return;
    event.preventDefault();
    engine.point(c.POINTER_TYPE, false, 0, 0, code);
  };

  game.addEventListener('pointerdown', press, { signal });
  window.addEventListener('pointermove', move, { signal });
  window.addEventListener('pointerup', release, { signal });
  window.addEventListener('pointercancel', release, { signal });
  game.addEventListener('wheel', wheel, { signal, passive: true });
  game.addEventListener('contextmenu', (event) => engine.takesScreen() && event.preventDefault(), {
    signal,
  });
  window.addEventListener('keydown', type, { signal, capture: true });
}
