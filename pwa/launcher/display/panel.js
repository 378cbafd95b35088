// The Display options. src/platform/display.c and screen-care.js act on them.

import { settings } from '../storage/settings.js';
import { setText } from '../text.js';

/** @type {{ label: import('../text.js').TextKey, key: string, on: string, off: string, usual?: true }[]} */
const OPTIONS = [
  { label: 'integerScaling', key: 'scaling', on: 'integer', off: 'smooth' },
  { label: 'fineResolution', key: 'resolution', on: 'display', off: 'original' },
  { label: 'interpolation', key: 'interpolation', on: 'on', off: 'off' },
  { label: 'reducedFlashes', key: 'flashes', on: 'reduced', off: 'full' },
  { label: 'largeField', key: 'portrait', on: 'field', off: 'whole', usual: true },
  { label: 'keepAwake', key: 'keep_awake', on: 'on', off: 'off', usual: true },
  { label: 'startFullscreen', key: 'start_fullscreen', on: 'on', off: 'off' },
];

/**
 * Adds the options to an element. Several may show them at once.
 * @param {HTMLElement} parent
 */
export function mountDisplayPanel(parent) {
  for (const { label, key, on, off, usual } of OPTIONS) {
    const row = parent.appendChild(document.createElement('label'));
    setText(row.appendChild(document.createElement('span')), label);
    const box = row.appendChild(document.createElement('input'));
    box.type = 'checkbox';
    box.onchange = () => settings.change({ [key]: box.checked ? on : off });
    settings.watch(() => {
      box.checked = settings.get(key, usual ? on : off).toLowerCase() === on;
    });
  }
}
