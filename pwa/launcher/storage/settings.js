// Our own settings, kept as the text of settings.txt (src/platform/settings.h), so that comments
// and keys that only another release knows survive a change.

import { showNotice } from '../notices.js';
import { reasonOf } from '../problem.js';

const DATABASE_KEY = 'settings.txt';
const FRESH = 'version = 1\n';
const LINE_END = /\r\n?|\n/;

/** @param {string} line */
const keyOf = (line) => line.split('=', 1)[0].trim();

class Settings {
  text = FRESH;
  /** @type {import('./database.js').Database | undefined} */
  #database;
  #changes = new EventTarget();

  /** @param {import('./database.js').Database} database */
  async open(database) {
    this.#database = database;
    this.#show(String((await database.setting(DATABASE_KEY)) ?? FRESH));
  }

  /**
   * @param {string} key
   * @param {string} [fallback]
   */
  get(key, fallback = '') {
    const line = this.text.split(LINE_END).findLast((candidate) => keyOf(candidate) === key);
    return line?.slice(line.indexOf('=') + 1).trim() ?? fallback;
  }

  /**
   * Takes effect at once, in a running game too.
   * @param {Record<string, string | undefined>} changes undefined brings the default back
   */
  change(changes) {
    const kept = this.text
      .trimEnd()
      .split(LINE_END)
      .filter((line) => !Object.hasOwn(changes, keyOf(line)));
    const added = Object.entries(changes)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `${key} = ${value}`.replaceAll('\n', ' '));
    return this.replace([...kept, ...added, ''].join('\n'));
  }

  /** Whether the player has chosen anything. */
  get areChanged() {
    return this.text.trim() !== FRESH.trim();
  }

  /** @param {string} text a whole file */
  async replace(text) {
    this.#show(text);
    try {
      await this.#database?.setSetting(DATABASE_KEY, text);
    } catch (error) {
      showNotice('settings', 'settingsNotSaved', { values: { reason: reasonOf(error) } });
    }
  }

  /**
   * @param {() => unknown} watcher called now, and after every change
   * @param {AbortSignal} [signal] ends the watch
   */
  watch(watcher, signal) {
    this.#changes.addEventListener('change', watcher, { signal });
    watcher();
  }

  /** @param {string} text */
  #show(text) {
    this.text = text;
    this.#changes.dispatchEvent(new Event('change'));
  }
}

export const settings = new Settings();
