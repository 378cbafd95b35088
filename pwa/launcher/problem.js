// Failures that the player is told about.

/** @import { TextKey, TextValues } from './text.js' */

export class Problem extends Error {
  /**
   * @param {TextKey} key
   * @param {TextValues} [values]
   */
  constructor(key, values = {}) {
    super(key);
    this.key = key;
    this.values = values;
  }
}

/** What the file APIs' exceptions mean. @type {Record<string, TextKey>} */
const FILE_ERRORS = {
  NotFoundError: 'folderMoved',
  NotAllowedError: 'permissionLost',
  NotReadableError: 'fileChanged',
};

/** Chromium gives some exceptions a name alone. @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error && error.message) || String(error);

/**
 * @param {unknown} error
 * @param {string} name
 */
export const isException = (error, name) => error instanceof DOMException && error.name === name;

/** @type {(error: unknown) => error is Error} */
export const isTrap = (error) => error instanceof Error && error.name === 'RuntimeError';

/** @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  const key = error instanceof DOMException && FILE_ERRORS[error.name];
  return new Problem(key || 'unexpected', { reason: reasonOf(error) });
}

/**
 * @param {File} file
 * @param {number} limit in bytes
 */
export function requireSizeWithin(file, limit) {
  if (file.size > limit) {
    throw new Problem('fileTooLarge', { name: file.name, limit: limit / 2 ** 20 });
  }
}
