// How far an export or a restore has come.

import { element } from '../dom.js';

/**
 * It goes with the next message.
 * @param {number} fraction
 */
export function showProgress(fraction) {
  const state = element('saves-state');
  const bar =
    state.querySelector('progress') ?? state.appendChild(document.createElement('progress'));
  bar.setAttribute('aria-labelledby', state.id);
  bar.value = fraction;
}
