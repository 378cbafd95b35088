// Asks before the page ends a live run. C says when one is at stake.

import { askToConfirm } from '../question.js';
import { interruptGame } from './input-owner.js';

/**
 * Pauses the run while the player decides.
 * @param {import('./engine.js').Engine} engine
 * @param {import('../text.js').TextKey} question
 * @param {import('../text.js').TextValues} [values]
 * @returns {Promise<boolean>} true too when there is nothing to lose
 */
export async function mayEndRun(engine, question, values) {
  if (!engine.remoteStatus().runAtStake) return true;
  interruptGame(engine);
  return askToConfirm({ question, values, yes: 'endRun', no: 'keepRun' });
}

/**
 * Has the browser ask before the tab is closed or reloaded.
 * @param {import('./engine.js').Engine} engine
 * @param {AbortSignal} signal ends it
 */
export function guardTab(engine, signal) {
  /** @param {BeforeUnloadEvent} event */
  const ask = (event) => {
    if (!engine.remoteStatus().runAtStake) return;
    interruptGame(engine);
    event.preventDefault();
  };
  window.addEventListener('beforeunload', ask, { signal });
}
