// The Display options, which src/platform/settings.def lists.

import { SETTING_ROWS } from '../game/boundary.js';
import { settings } from '../storage/settings.js';
import { setText } from '../text.js';

const OPTIONS = SETTING_ROWS.filter((row) => 'label' in row);

/**
 * Adds the options to an element. Several may show them at once.
 * @param {HTMLElement} parent
 */
export function mountDisplayPanel(parent) {
  for (const { label, key, values, ticked } of OPTIONS) {
    const unticked = values.split(' ').find((value) => value !== ticked);
    const row = parent.appendChild(document.createElement('label'));
    setText(row.appendChild(document.createElement('span')), label);
    const box = row.appendChild(document.createElement('input'));
    box.type = 'checkbox';
    box.onchange = () => settings.change({ [key]: box.checked ? ticked : unticked });
    settings.watch(() => {
      box.checked = settings.get(key) === ticked;
    });
  }
}
