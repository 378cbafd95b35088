// The Saves tab.

import { button, element, input } from '../dom.js';
import { Problem, asProblem, isException } from '../problem.js';
import { setText } from '../text.js';
import { offerDownload } from './download.js';
import { exportSaves } from './export.js';
import { fileName, savesList } from './list.js';
import { SaveStore } from './store.js';

/**
 * @import { TextKey, TextValues } from '../text.js'
 * @typedef {[TextKey, TextValues?]} Sentence
 */

export const FREE_PROFILE = 'free';
/** @type {Map<string, TextKey>} */
const PROFILE_NAMES = new Map([
  ['th08', 'folderHeading'],
  [FREE_PROFILE, 'savesFreeGame'],
]);
const NAMES_SHOWN = 5;

const chooser = /** @type {HTMLSelectElement} */ (element('saves-profile'));

/**
 * @param {TextKey} key
 * @param {string[]} names
 * @returns {Sentence[]} none if there are no names
 */
function naming(key, names) {
  const shown = names.slice(0, NAMES_SHOWN).join(', ') + (names.length > NAMES_SHOWN ? '…' : '');
  return names.length > 0 ? [[key, { names: shown }]] : [];
}

/**
 * @param {Sentence[]} sentences
 * @param {'saves-state' | 'saves-problem'} [place]
 */
function say(sentences, place = 'saves-state') {
  for (const id of ['saves-state', 'saves-problem']) element(id).replaceChildren();
  for (const [key, values] of sentences) {
    setText(element(place).appendChild(document.createElement('span')), key, values);
    element(place).append(' ');
  }
}

/**
 * @param {unknown} error
 * @returns {Sentence}
 */
function causeOf(error) {
  if (isException(error, 'QuotaExceededError')) return ['savesNoRoom'];
  // The file APIs' exceptions are worded for the game folder, which is not in question here.
  const { key, values } =
    error instanceof DOMException ? asProblem(error.message) : asProblem(error);
  return [key, values];
}

export class SavesPanel {
  /** Set by the player's choice, or by the last game. @type {string | undefined} */
  #profile;
  #work = Promise.resolve();
  #database;
  #store;
  #watch;

  /**
   * @param {import('../storage/database.js').Database} database
   * @param {import('../game/checker.js').Checker} checker
   * @param {(replay: File, profile: string) => void} watch
   */
  constructor(database, checker, watch) {
    this.#database = database;
    this.#store = new SaveStore(database, checker);
    this.#watch = watch;
    element('saves-tab').addEventListener('click', () => this.show());
    chooser.onchange = () => this.show(chooser.value);
    button('saves-export').onclick = () =>
      this.#run(async () => [['savesExported', { count: await exportSaves(database) }]]);
    this.#onPick('saves-import', (files) => this.#import(files));
    this.#onPick('saves-restore', ([zip]) => this.#restore(zip));
    element('saves-controls').removeAttribute('disabled');
    this.show();
  }

  /** @param {string} [profile] */
  show(profile = this.#profile) {
    this.#profile = profile;
    this.#work = this.#work
      .then(() => this.#list())
      .catch((error) => say([causeOf(error)], 'saves-problem'));
  }

  async #list() {
    const keys = await this.#database.keys();
    const stored = new Set(keys.map(([profile]) => profile));
    const profiles = [...new Set([...PROFILE_NAMES.keys(), ...stored])];
    const options = profiles.map((profile) => {
      const option = new Option(profile, profile);
      const name = PROFILE_NAMES.get(profile);
      if (name) setText(option, name);
      return option;
    });
    const shown =
      profiles.find((profile) => profile === this.#profile) ??
      profiles.find((profile) => stored.has(profile)) ??
      profiles[0];
    chooser.replaceChildren(...options);
    chooser.value = shown;
    element('saves-list').replaceChildren(
      ...savesList(
        keys.filter(([profile]) => profile === shown).map(([, path]) => path),
        {
          read: (path) => this.#read(shown, path),
          act: (action, path) => this.#act(action, shown, path),
        },
      ),
    );
  }

  /**
   * @param {string} id of a button, which has a file input beside it
   * @param {(files: File[]) => Promise<Sentence[]>} job
   */
  #onPick(id, job) {
    const picker = input(`${id}-input`);
    button(id).onclick = () => picker.click();
    picker.onchange = () => {
      const files = [...(picker.files ?? [])];
      picker.value = '';
      if (files.length > 0) this.#run(() => job(files));
    };
  }

  /**
   * @param {() => Promise<Sentence[]>} job
   * @param {{ changes?: boolean }} [options] a list that is made again loses the keyboard's place
   */
  #run(job, { changes = true } = {}) {
    this.#work = this.#work.then(async () => {
      button('saves-undo').hidden = true;
      say([['savesWorking']]);
      try {
        const sentences = await job();
        if (changes) await this.#list();
        say(sentences);
      } catch (error) {
        say([causeOf(error), ['savesNotChanged']], 'saves-problem');
      }
    });
  }

  /**
   * @param {string} profile
   * @param {string} path
   */
  async #read(profile, path) {
    const bytes = await this.#database.read(profile, path);
    if (!bytes) throw new Problem('savesUnreadable', { name: fileName(path) });
    // With no type, a browser may add an extension of its own to the name.
    const type = 'application/octet-stream';
    return new File([/** @type {BlobPart} */ (bytes)], fileName(path), { type });
  }

  /**
   * @param {import('./list.js').FileAction} action
   * @param {string} profile
   * @param {string} path
   */
  #act(action, profile, path) {
    if (action === 'savesDelete') return this.#run(() => this.#delete(profile, path));
    const use = async () => {
      const file = await this.#read(profile, path);
      if (action === 'savesWatch') this.#watch(file, profile);
      else offerDownload(file);
      return [];
    };
    this.#run(use, { changes: false });
  }

  /**
   * @param {string} profile
   * @param {string} path
   * @returns {Promise<Sentence[]>}
   */
  async #delete(profile, path) {
    const name = fileName(path);
    const undelete = await this.#store.remove(profile, path);
    this.#profile = profile;
    const undo = button('saves-undo');
    undo.onclick = () => {
      chooser.focus();
      this.#run(async () => {
        await undelete().catch((error) => {
          undo.hidden = false;
          throw error;
        });
        return [['savesUndeleted', { name }]];
      });
    };
    undo.hidden = false;
    undo.focus();
    return [['savesDeleted', { name }]];
  }

  /** @param {File[]} files */
  async #import(files) {
    const kept = await this.#store.import(chooser.value, files);
    const names = files.map(({ name }) => name);
    return [...naming('savesImported', names), ...naming('savesKept', kept)];
  }

  /**
   * @param {File} zip
   * @returns {Promise<Sentence[]>}
   */
  async #restore(zip) {
    const { count, kept, leftOut } = await this.#store.restore(chooser.value, zip);
    return [
      ['savesRestored', { count }],
      ...naming('savesKept', kept),
      ...naming('savesLeftOut', leftOut),
    ];
  }
}
