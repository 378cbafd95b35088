// The on-screen buttons, and where the player has put them for each way of holding the screen.

import { COMMAND_SHIFT } from '../game/boundary.js';
import { settings } from '../storage/settings.js';
import { bitOf } from './actions.js';
import { make, makeText } from './make.js';

/**
 * @typedef {[x: number, y: number]} Place of the centre, in percent of the screen
 *
 * @typedef {object} TouchButton
 * @property {string} name of its action
 * @property {import('../text.js').TextKey} text
 * @property {Place} portrait
 * @property {Place} landscape
 */

/** @type {TouchButton[]} */
export const TOUCH_BUTTONS = [
  { name: 'shoot', text: 'touchShoot', portrait: [56, 94], landscape: [8, 36] },
  { name: 'bomb', text: 'touchBomb', portrait: [34, 94], landscape: [8, 59] },
  { name: 'focus', text: 'touchFocus', portrait: [12, 94], landscape: [8, 83] },
  { name: 'pause', text: 'touchPause', portrait: [8, 85], landscape: [4, 11] },
  { name: 'skip', text: 'touchSkip', portrait: [23, 85], landscape: [12, 11] },
  { name: 'assist', text: 'touchAssist', portrait: [47, 85], landscape: [95, 26] },
  { name: 'again', text: 'touchAgain', portrait: [85, 94], landscape: [91, 62] },
  { name: 'rewind', text: 'touchRewind', portrait: [62, 85], landscape: [87, 26] },
  { name: 'save_state', text: 'touchSave', portrait: [77, 85], landscape: [87, 43] },
  { name: 'load_state', text: 'touchLoad', portrait: [92, 85], landscape: [95, 43] },
];

const upright = matchMedia('(orientation: portrait)');

const orientation = () => (upright.matches ? 'portrait' : 'landscape');

/**
 * @param {TouchButton} button
 * @returns {`touch_${string}`}
 */
export const placeSetting = (button) => `touch_${button.name}_${orientation()}`;

/**
 * @param {TouchButton} button
 * @returns {Place}
 */
export function placeOf(button) {
  const place = settings.get(placeSetting(button));
  return place ? /** @type {Place} */ (place.split(' ').map(Number)) : button[orientation()];
}

/**
 * @param {HTMLElement} element
 * @param {Place} place
 */
export function putAt(element, [x, y]) {
  element.style.setProperty('--x', `${x}%`);
  element.style.setProperty('--y', `${y}%`);
}

/**
 * A layer over the whole screen, whose buttons follow the settings.
 * @param {(element: HTMLButtonElement, button: TouchButton) => void} connect
 */
export function touchLayer(connect) {
  const elements = TOUCH_BUTTONS.map((button) => {
    const element = makeText('button', button.text, { name: button.name });
    connect(element, button);
    return element;
  });
  const follow = () =>
    TOUCH_BUTTONS.forEach((button, index) => {
      putAt(elements[index], placeOf(button));
      const onlyInUse =
        bitOf(button.name) >= COMMAND_SHIFT && settings.get('touch_practice') !== 'on';
      elements[index].classList.toggle('tool', onlyInUse);
    });
  settings.watch(follow);
  upright.addEventListener('change', follow);
  return make('div', { className: 'touch-layer' }, ...elements);
}
