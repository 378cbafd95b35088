// "Export everything".

import { withGameLock } from '../lock.js';
import { settings } from '../storage/settings.js';
import { offerDownload } from './download.js';
import { SETTINGS_PATH, packSaves } from './zip.js';

/**
 * @param {import('../storage/database.js').Database} database
 * @returns {Promise<number>} how many files the zip holds
 */
export const exportSaves = (database) =>
  withGameLock(async () => {
    /** @type {import('./zip.js').Files} */
    const files = new Map([[SETTINGS_PATH, new TextEncoder().encode(settings.text)]]);
    for (const [profile, path] of await database.keys()) {
      const bytes = await database.read(profile, path);
      if (bytes) files.set(`${profile}/${path}`, bytes);
    }
    const zip = /** @type {BlobPart} */ (await packSaves(files));
    const name = `th08-web-saves-${new Date().toISOString().split('T')[0]}.zip`;
    offerDownload(new File([zip], name, { type: 'application/zip' }));
    return files.size;
  });
