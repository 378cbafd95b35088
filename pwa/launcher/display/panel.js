// The Display options, which src/platform/settings.def lists.

import { settings } from '../storage/settings.js';
import { setText } from '../text.js';
import { DISPLAY_OPTIONS } from './strings.js';

/**
 * Adds the options to an element. Several may show them at once.
 * @param {HTMLElement} parent
 */
export function mountDisplayPanel(parent) {
  for (const { key, values, ticked } of DISPLAY_OPTIONS) {
    const unticked = values.split(' ').find((value) => value !== ticked);
    const row = parent.appendChild(document.createElement('label'));
    setText(row.appendChild(document.createElement('span')), `option_${key}`);
    const box = row.appendChild(document.createElement('input'));
    box.type = 'checkbox';
    box.onchange = () => settings.change({ [key]: box.checked ? ticked : unticked });
    settings.watch(() => {
      box.checked = settings.get(key) === ticked;
    });
  }
}
