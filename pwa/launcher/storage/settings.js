// Our own settings, kept as the text of settings.txt, which the engine reads and changes. A change
// is applied to the text as it is stored at that moment, so that tabs never undo each other's.

import { SETTINGS_VERSION, SETTING_ROWS } from '../game/boundary.js';
import { clearNotice, showNotice } from '../notices.js';
import { reasonOf } from '../problem.js';

/**
 * @import { SettingRules } from '../game/setting-rules.js'
 * @import { SettingLine } from '../game/boundary.js'
 * @typedef {(typeof SETTING_ROWS)[number]['key'] | `${'key' | 'pad' | 'touch'}_${string}`} SettingKey
 * @typedef {(text: string, rules: SettingRules) => string} Edit
 */

const DATABASE_KEY = 'settings.txt';
/** Names both the lock around a change, and the channel that tells other tabs of it. */
const TOPIC = 'th08-settings';
const FRESH = `version = ${SETTINGS_VERSION}\n`;
/** @type {Map<string, string>} */
const DEFAULTS = new Map(SETTING_ROWS.map(({ key, values }) => [key, values.split(' ')[0]]));

class Settings {
  text = FRESH;
  /** The last line of each key. @type {Map<string, SettingLine>} */
  #lines = new Map();
  /** Changes that are not stored yet. @type {Edit[]} */
  #edits = [];
  /** @type {{ database: import('./database.js').Database, rules: SettingRules, tabs: BroadcastChannel } | undefined} */
  #opened;
  #changes = new EventTarget();
  #told = '';

  /**
   * Until then the defaults apply, and changes wait.
   * @param {import('./database.js').Database} database
   * @param {SettingRules} rules
   */
  open(database, rules) {
    this.#opened = { database, rules, tabs: new BroadcastChannel(TOPIC) };
    this.#opened.tabs.onmessage = () => this.#synchronise();
    return this.#synchronise();
  }

  /**
   * The value in its plain spelling. The default stands in for one that is not understood, and
   * is "" outside src/platform/settings.def.
   * @param {SettingKey} key
   */
  get(key) {
    const line = this.#lines.get(key);
    return line && !line.faulty ? line.value : (DEFAULTS.get(key) ?? '');
  }

  /**
   * Takes effect at once, in a running game too.
   * @param {Record<string, string | undefined>} changes undefined brings the default back
   */
  change = (changes) =>
    this.#edit((text, rules) =>
      Object.entries(changes).reduce((text, [key, value]) => rules.change(text, key, value), text),
    );

  /** Whether the player has chosen anything. */
  get areChanged() {
    return this.text.trim() !== FRESH.trim();
  }

  /** @param {string} text a whole file */
  replace = (text) => this.#edit(() => text);

  /**
   * @param {() => unknown} watcher called now, and after every change
   * @param {AbortSignal} [signal] ends the watch
   */
  watch(watcher, signal) {
    this.#changes.addEventListener('change', watcher, { signal });
    watcher();
  }

  /** @param {Edit} edit */
  #edit(edit) {
    this.#edits.push(edit);
    if (this.#opened) this.#show(edit(this.text, this.#opened.rules), this.#opened.rules);
    return this.#synchronise();
  }

  /** Takes up the stored text, and stores it with this tab's changes. Failed ones are tried again. */
  async #synchronise() {
    if (!this.#opened) return;
    const { database, rules, tabs } = this.#opened;
    try {
      await navigator.locks.request(TOPIC, async () => {
        const stored = String((await database.setting(DATABASE_KEY)) ?? FRESH);
        const count = this.#edits.length;
        const text = this.#edits.reduce((text, edit) => edit(text, rules), stored);
        if (text !== this.text) this.#show(text, rules);
        if (count === 0) return;
        await database.setSetting(DATABASE_KEY, text);
        this.#edits.splice(0, count);
        clearNotice('settings-unsaved');
        tabs.postMessage('changed');
      });
    } catch (error) {
      showNotice('settings-unsaved', 'settingsNotSaved', { values: { reason: reasonOf(error) } });
    }
  }

  /**
   * @param {string} text
   * @param {SettingRules} rules
   */
  #show(text, rules) {
    this.text = text;
    this.#lines = new Map(rules.read(text).map((line) => [line.key, line]));
    this.#tellOfFaults();
    this.#changes.dispatchEvent(new Event('change'));
  }

  #tellOfFaults() {
    const faulty = [...this.#lines.values()].filter(({ faulty }) => faulty);
    const lines = faulty.map(({ key, value }) => `${key} = ${value}`).join('; ');
    if (lines === this.#told) return;
    this.#told = lines;
    if (!lines) return clearNotice('settings-faults');
    const run = () => this.change(Object.fromEntries(faulty.map(({ key }) => [key, undefined])));
    showNotice('settings-faults', 'settingsNotUnderstood', {
      values: { lines },
      action: { label: 'removeLines', run },
    });
  }
}

export const settings = new Settings();
