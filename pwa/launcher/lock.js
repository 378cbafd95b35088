// One lock across all tabs. A running game holds it, so that no second game writes the same saves
// and no update replaces its files.

import { Problem } from './problem.js';

/** @returns {Promise<(() => Promise<unknown>) | undefined>} how to release it; nothing if taken */
export function takeGameLock() {
  return new Promise((resolve, reject) => {
    /** @type {Promise<unknown>} */
    const released = navigator.locks.request('th08-game', { ifAvailable: true }, (lock) => {
      if (!lock) return resolve(undefined);
      return new Promise((release) =>
        resolve(() => {
          release(undefined);
          return released;
        }),
      );
    });
    released.catch(reject);
  });
}

/**
 * @template T
 * @param {() => Promise<T>} job
 */
export async function withGameLock(job) {
  const release = await takeGameLock();
  if (!release) throw new Problem('openElsewhere');
  try {
    return await job();
  } finally {
    await release();
  }
}
