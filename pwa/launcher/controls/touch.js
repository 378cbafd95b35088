// Hands fingers on the running game to C, which makes buttons of them (src/platform/touch.h).

import { element } from '../dom.js';
import * as c from '../game/boundary.js';
import { settings } from '../storage/settings.js';
import { bitOf } from './actions.js';
import { touchLayer } from './touch-buttons.js';

/**
 * @typedef {object} TouchRemote
 * @property {(bit: number, down: boolean) => void} setAction
 * @property {(down: boolean) => void} setFinger
 * @property {(x: number, y: number) => void} moveFinger
 * @property {() => boolean} fingerSteers
 * @property {() => c.Tools} tools
 */

const SCREEN = { width: 640, height: 480 };
// As in src/render/upright.c.
const LARGE_FIELD = { width: 384, height: 528 };
const REFRESH_MS = 100;
const TOOL_STYLES = { [c.TOOLS_NONE]: 'none', [c.TOOLS_MENU]: 'menu', [c.TOOLS_ALL]: 'all' };

const game = element('game');
/** @type {TouchRemote | undefined} */
let remote;
/** The finger that steers, and where it last was. @type {PointerEvent | undefined} */
let finger;

/** @param {boolean} touched whether the last thing used was the screen */
function showButtons(touched) {
  const choice = settings.get('touch_buttons');
  game.classList.toggle('touch', choice === 'on' || (choice !== 'off' && touched));
}

const layer = touchLayer((button, { name }) => {
  button.tabIndex = -1;
  /** @param {boolean} down */
  const set = (down) => {
    button.classList.toggle('held', down);
    remote?.setAction(bitOf(name), down);
  };
  button.onpointerdown = (event) => {
    event.preventDefault(); // The keyboard's focus stays with the game.
    button.setPointerCapture(event.pointerId);
    set(true);
  };
  button.onpointerup = button.onpointercancel = () => set(false);
});

function lift() {
  finger = undefined;
  remote?.setFinger(false);
}

/** @param {PointerEvent} event */
function land(event) {
  if (event.pointerType === 'mouse') return;
  showButtons(true);
  if (finger || !(event.target === game || event.target === element('canvas'))) return;
  finger = event;
  remote?.setFinger(true);
}

/** How many of the page's pixels one of the game's takes. @param {boolean} inPlay */
function shownScale(inPlay) {
  const { clientWidth, clientHeight } = element('canvas');
  const large = inPlay && clientHeight > clientWidth && game.matches('.large-field');
  const { width, height } = large ? LARGE_FIELD : SCREEN;
  const scale = Math.min(clientWidth / width, clientHeight / height);
  const whole = settings.get('scaling') === 'integer' && Math.floor(scale * devicePixelRatio);
  return whole ? whole / devicePixelRatio : scale;
}

/** @param {PointerEvent} event */
function move(event) {
  if (event.pointerId !== finger?.pointerId) return;
  const speed = Number(settings.get('touch_speed'));
  const steers = Boolean(remote?.fingerSteers());
  const scale = (steers ? speed / 100 : 1) / shownScale(steers);
  remote?.moveFinger(
    (event.clientX - finger.clientX) * scale,
    (event.clientY - finger.clientY) * scale,
  );
  finger = event;
}

/**
 * @param {TouchRemote} engine
 * @param {AbortSignal} signal
 */
export function connectTouch(engine, signal) {
  remote = engine;
  element('canvas').after(layer);
  showButtons(matchMedia('(pointer: coarse)').matches);
  /** @param {PointerEvent} event */
  const end = (event) => event.pointerId === finger?.pointerId && lift();
  game.addEventListener('pointerdown', land, { signal });
  game.addEventListener('pointermove', move, { signal });
  game.addEventListener('pointerup', end, { signal });
  game.addEventListener('pointercancel', end, { signal });
  // A long press would open the browser's menu.
  game.addEventListener(
    'contextmenu',
    (event) => game.matches('.touch') && event.preventDefault(),
    { signal },
  );
  window.addEventListener('keydown', () => showButtons(false), { signal });
  const timer = setInterval(() => {
    game.classList.toggle('steered', engine.fingerSteers());
    game.dataset.tools = TOOL_STYLES[engine.tools()];
  }, REFRESH_MS);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    lift();
    for (const held of layer.querySelectorAll('.held')) held.classList.remove('held');
    remote = undefined;
  });
}
