// The Controls tab's part on gamepads. It only shows the buttons that th08.cfg holds.

import { setText } from '../text.js';
import { actionsIn } from './actions.js';
import { bindingList } from './binding-list.js';
import { make, makeText } from './make.js';
import { connectedPads, padCap } from './pads.js';

const CONFIG_SIZE = 60;
const PROFILES = /** @type {const} */ ([
  ['th08', 'padOwnGame'],
  ['free', 'padFreeGame'],
]);
/** With the place in the file, and the original's default. */
const SHOWN = /** @type {const} */ ([
  ['keyShoot', 0, 0],
  ['keyBomb', 1, 1],
  ['keyFocus', 2, 2],
  ['keyPause', 3, 4],
  ['keySkip', 8, 3],
]);

/** @param {import('../storage/database.js').Database} database */
async function configRows(database) {
  const files = await Promise.all(
    PROFILES.map(([profile]) => database.read(profile, 'th08.cfg').catch(() => undefined)),
  );
  const rows = SHOWN.map(([text, place, usual]) => {
    const cells = files.map((file) => {
      const number =
        file?.length === CONFIG_SIZE ? new Int16Array(file.slice().buffer)[place] : usual;
      return make(
        'td',
        {},
        number < 0 ? makeText('i', 'unbound') : make('kbd', {}, padCap(number)),
      );
    });
    return make('tr', {}, makeText('th', text, { scope: 'row' }), ...cells);
  });
  const headings = PROFILES.map(([, text]) => makeText('th', text, { scope: 'col' }));
  return [make('tr', {}, make('td', {}), ...headings), ...rows];
}

/** @param {import('../storage/database.js').Database} database */
export function padSection(database) {
  const plugged = make('p', { role: 'status' });
  const showPads = () => {
    const names = connectedPads().map(({ id }) => id);
    setText(plugged, names.length > 0 ? 'padsConnected' : 'padsNone', { names: names.join(', ') });
  };
  window.addEventListener('gamepadconnected', showPads);
  window.addEventListener('gamepaddisconnected', showPads);
  showPads();

  // A game may have changed the file since the table was last in sight.
  const table = make('table', {});
  new IntersectionObserver(async (entries) => {
    if (entries.at(-1)?.isIntersecting) table.replaceChildren(...(await configRows(database)));
  }).observe(table);

  return [plugged, makeText('p', 'padsAbout'), table, bindingList('pad', actionsIn('command'))];
}
