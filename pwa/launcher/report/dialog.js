// The window that shows a check's progress, and any report.

import { button, element } from '../dom.js';
import { setText } from '../text.js';

/** @import { TextKey, TextValues } from '../text.js' */

const dialog = /** @type {HTMLDialogElement} */ (element('report'));
const bar = /** @type {HTMLProgressElement} */ (element('report-progress'));
const text = /** @type {HTMLTextAreaElement} */ (element('report-text'));

button('report-close').onclick = () => dialog.close();
button('report-copy').onclick = async () => {
  try {
    await navigator.clipboard.writeText(text.value);
    setText(element('report-copied'), 'reportCopied');
  } catch {
    text.select();
    setText(element('report-copied'), 'reportCopyByHand');
  }
};

/**
 * @param {TextKey} heading
 * @param {boolean} finished
 */
function open(heading, finished) {
  setText(element('report-heading'), heading);
  setText(button('report-close'), finished ? 'reportClose' : 'checkStop');
  setText(element('report-copied'), 'reportSafe');
  bar.hidden = finished;
  text.hidden = button('report-copy').hidden = element('report-copied').hidden = !finished;
  if (!dialog.open) dialog.showModal();
}

export const closeReport = () => dialog.close();

/** Closing the window is how the player stops the work. */
export function showProgress() {
  const stopping = new AbortController();
  bar.value = 0;
  open('checkCopy', false);
  dialog.onclose = () => stopping.abort();
  return {
    signal: stopping.signal,
    /** @type {(key: TextKey, values?: TextValues) => void} */
    say: (key, values) => setText(element('report-state'), key, values),
    /** @param {number} fraction */
    reach: (fraction) => (bar.value = Math.max(bar.value, fraction)),
  };
}

/**
 * @param {{ heading: TextKey, summary: TextKey, values?: TextValues }} words
 * @param {string[]} lines
 */
export function showReport({ heading, summary, values }, lines) {
  setText(element('report-state'), summary, values);
  text.value = `${lines.join('\n').trimEnd()}\n`;
  open(heading, true);
  text.setSelectionRange(0, 0);
  text.scrollTop = 0;
  button('report-copy').focus();
}
