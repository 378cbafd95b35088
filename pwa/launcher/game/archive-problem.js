// The launcher's words for each reason to refuse an archive.

import { Problem } from '../problem.js';
import * as c from './boundary.js';

/** @type {Record<c.ArchiveVerdict, import('../text.js').TextKey>} */
const WORDS = {
  [c.ARCHIVE_OK]: 'unexpected',
  [c.ARCHIVE_NOT_AN_ARCHIVE]: 'archiveUnknown',
  [c.ARCHIVE_OTHER_GAME]: 'archiveOtherGame',
  [c.ARCHIVE_TRIAL]: 'archiveTrial',
  [c.ARCHIVE_OLD_VERSION]: 'archiveOldVersion',
  [c.ARCHIVE_CUT_OFF]: 'archiveDamaged',
  [c.ARCHIVE_TOO_LARGE]: 'fileTooLarge',
  [c.ARCHIVE_MUSIC_FILE]: 'archiveUnknown',
};

/**
 * @param {c.ArchiveVerdict} verdict
 * @param {string} name
 */
export const archiveProblem = (verdict, name) =>
  new Problem(WORDS[verdict], { name, limit: c.ARCHIVE_SIZE_LIMIT / 2 ** 20 });
