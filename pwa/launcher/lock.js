// One lock across all tabs. A running game holds it, so that no second game writes the same saves
// and no update replaces its files.

/** @returns {Promise<(() => void) | undefined>} how to release it; nothing if it is taken */
export function takeGameLock() {
  return new Promise((resolve, reject) => {
    navigator.locks
      .request('th08-game', { ifAvailable: true }, (lock) =>
        lock ? new Promise((release) => resolve(() => release(undefined))) : resolve(undefined),
      )
      .catch(reject);
  });
}
