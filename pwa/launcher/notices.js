// Messages for the player. Each topic shows one at a time, so a new one replaces the last.

import { element } from './dom.js';
import { asProblem, isTrap } from './problem.js';
import { setLabel, setText } from './text.js';

/**
 * @import { TextKey, TextValues } from './text.js'
 * @typedef {{ label: TextKey, run: () => unknown }} Action
 * @typedef {object} NoticeOptions
 * @property {TextValues} [values]
 * @property {Action} [action]
 * @property {boolean} [urgent] announced at once by screen readers
 * @property {boolean} [brief] goes by itself, so as not to cover the game
 */

const BRIEF_MS = 12_000;

/** @type {Action} */
export const RELOAD = { label: 'reload', run: () => location.reload() };

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @param {string} topic */
export function clearNotice(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/**
 * @param {string} topic
 * @param {TextKey} key
 * @param {NoticeOptions} [options]
 */
export function showNotice(topic, key, { values, action, urgent, brief } = {}) {
  const notice = Object.assign(document.createElement('div'), { className: 'notice' });
  notice.dataset.topic = topic;
  if (urgent) notice.setAttribute('role', 'alert');
  setText(notice.appendChild(document.createElement('p')), key, values);
  if (action) {
    const act = notice.appendChild(document.createElement('button'));
    setText(act, action.label);
    act.addEventListener('click', action.run);
  }
  const dismiss = notice.appendChild(document.createElement('button'));
  dismiss.className = 'dismiss';
  setLabel(dismiss, 'dismiss');
  dismiss.addEventListener('click', () => notice.remove());
  if (brief) setTimeout(() => notice.remove(), BRIEF_MS);

  clearNotice(topic);
  shown.set(topic, notice);
  element('notices').append(notice);
  notice.scrollIntoView({ block: 'nearest' });
}

/**
 * @param {string} topic
 * @param {unknown} error
 * @param {NoticeOptions} [options]
 */
export function showProblem(topic, error, options = {}) {
  if (isTrap(error)) return reportError(error); // The engine takes it from there, as a crash.
  const { key, values } = asProblem(error);
  if (key === 'unexpected') console.error(error);
  showNotice(topic, key, { values, urgent: true, ...options });
}
