// The licences of everything by others that the site contains, taken from the packages used.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * @param {string} repository
 * @param {string} emscripten Emscripten's own folder
 * @param {string} sdl the SDL2 source that was linked
 */
export async function thirdPartyNotices(repository, emscripten, sdl) {
  /** @param {string} name */
  const debian = (name) => `/usr/share/doc/${name}/copyright`;
  const licences = {
    Emscripten: join(emscripten, 'LICENSE'),
    musl: join(emscripten, 'system/lib/libc/musl/COPYRIGHT'),
    SDL2: join(sdl, 'LICENSE.txt'),
    stb: debian('libstb-dev'),
    Workbox: join(repository, 'node_modules/workbox-core/LICENSE'),
    idb: join(repository, 'node_modules/idb/LICENSE'),
    'MotoyaLCedar (font)': debian('fonts-motoya-l-cedar'),
    'Vollkorn (lettering in the free game)': debian('fonts-vollkorn'),
    'League Mono (lettering in the free game)': debian('fonts-league-mono'),
    'Apache License 2.0': '/usr/share/common-licenses/Apache-2.0',
  };
  const rule = '='.repeat(78);
  const sections = await Promise.all(
    Object.entries(licences).map(
      async ([name, path]) => `${rule}\n${name}\n${rule}\n\n${await readFile(path, 'utf8')}`,
    ),
  );
  return ['TH08 Web contains the following work by others.\n', ...sections].join('\n');
}
