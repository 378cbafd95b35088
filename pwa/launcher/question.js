// A question before something that cannot be undone. It starts on No, and Escape says no.

import { button, element } from './dom.js';
import { setText } from './text.js';

/** @import { TextKey, TextValues } from './text.js' */

const dialog = /** @type {HTMLDialogElement} */ (element('question'));

button('question-no').onclick = () => dialog.close();
button('question-yes').onclick = () => dialog.close('yes');

/**
 * @param {{ question: TextKey, values?: TextValues, yes: TextKey, no: TextKey }} words
 * @returns {Promise<boolean>}
 */
export function askToConfirm({ question, values, yes, no }) {
  setText(element('question-text'), question, values);
  setText(button('question-yes'), yes);
  setText(button('question-no'), no);
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes'), { once: true });
  });
}
