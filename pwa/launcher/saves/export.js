// "Export everything".

import { withGameLock } from '../lock.js';
import { clearNotice, showNotice } from '../notices.js';
import { Problem } from '../problem.js';
import { chosenLanguage } from '../storage/language.js';
import { settings } from '../storage/settings.js';
import { offerDownload } from './download.js';
import { showProgress } from './progress.js';
import { SETTINGS_PATH } from './zip-format.js';
import { packSaves, partsOf } from './zip-writer.js';

/** @import { Database } from '../storage/database.js' */

/**
 * @param {Database} database
 * @returns {Promise<number>} how many files were exported
 */
export const exportSaves = (database) =>
  withGameLock(async () => {
    clearNotice('export');
    const [keys, language] = await Promise.all([database.keys(), chosenLanguage(database)]);
    /** These are left out, so that the rest is still saved. @type {string[]} */
    const unreadable = [];
    let done = 0;

    /** @type {(part: typeof keys) => import('./zip-writer.js').Files} */
    async function* filesOf(part) {
      yield [SETTINGS_PATH, new TextEncoder().encode(settings.text)];
      for (const [profile, path] of part) {
        showProgress(done++ / keys.length);
        const bytes = await database.read(profile, path).catch(() => undefined);
        if (bytes) yield [`${profile}/${path}`, bytes];
        else unreadable.push(`${profile}/${path}`);
      }
    }

    const date = new Date().toISOString().split('T')[0];
    for (const [at, part] of partsOf(keys).entries()) {
      const zip = await packSaves(filesOf(part), language).catch(() => {
        throw new Problem('savesNoRoom'); // Browsers give no cause, and nothing else can fail.
      });
      const name = `th08-web-saves-${date}${at ? `-${at + 1}` : ''}.zip`;
      offerDownload(new File([zip], name, { type: 'application/zip' }));
    }
    if (unreadable.length > 0) {
      const values = { count: unreadable.length, name: unreadable[0] };
      showNotice('export', 'exportIncomplete', { values, urgent: true });
    }
    return 1 + keys.length - unreadable.length;
  });
