// What the launcher's buttons and drops do, once the engine is loaded.

import { button } from './dom.js';
import { FolderPanel } from './folder/panel.js';
import { onLeaveButton } from './game/leave-button.js';
import { Session } from './game/session.js';
import { clearNotice, showNotice, showProblem } from './notices.js';
import { Problem } from './problem.js';
import { checkCopy } from './report/check.js';
import { FREE_PROFILE, SavesPanel } from './saves/panel.js';

/** @import { FoundGame } from './folder/search.js' */

export class Actions {
  #queue = Promise.resolve();
  /** Dropped while the folder awaited Reconnect. @type {File | undefined} */
  #waitingReplay;
  #panel;
  #saves;

  /**
   * @param {import('./game/engine.js').Engine} engine
   * @param {import('./storage/database.js').Database} database
   */
  constructor(engine, database) {
    this.#saves = new SavesPanel(database, engine, this.#watchSaved);
    const leave = () =>
      this.#inTurn(async () => {
        await this.session.stop();
        this.#saves.afterGame(this.session.profile);
      });
    this.session = new Session(engine, database, leave);
    this.#panel = new FolderPanel(database, engine);
    this.#panel.onReady = () => {
      if (this.#panel.game) this.#saves.followFolder(this.#panel.game);
      if (this.#waitingReplay) this.openReplay(this.#waitingReplay);
    };
    onLeaveButton(async (byTouch) => {
      // A thumb can land on it by accident.
      if (!byTouch || (await this.session.mayLeave())) leave();
    });
    button('start').onclick = () => this.#inTurn(() => this.#start(this.#panel.game));
    button('check-copy').onclick = () =>
      this.#inTurn(async () => {
        const { game } = this.#panel;
        if (game && !this.session.source) await checkCopy(engine, database, game);
      });
    button('play-free').onclick = () => this.#inTurn(() => this.#start(undefined));
    button('play-free').disabled = false;
    this.#panel.restore();
  }

  /** @type {import('./drop.js').DropTargets['folder']} */
  openFolder = async (root, handle) => {
    if (this.session.source) showNotice('game', 'leaveFirst', { brief: true });
    else if (handle || !(await this.#saves.importDropped(root))) this.#panel.use(root, handle);
  };

  /**
   * Plays on the running game, or else on the player's folder, or else on the free game.
   * @param {File} file
   */
  openReplay = (file) =>
    this.#inTurn(async () => {
      await this.#panel.settled();
      if (!(await this.session.mayEndRunFor(file))) return;
      if (this.session.source) {
        await this.session.playReplay(file);
        clearNotice('game');
      } else if (this.#panel.phase === 'folderLocked') {
        this.#waitingReplay = file;
        showNotice('game', 'replayWaiting', { values: { name: file.name } });
      } else {
        await this.#start(this.#panel.game, file);
      }
    });

  /**
   * @param {File} replay
   * @param {string} profile whose game it was recorded on
   */
  #watchSaved = (replay, profile) => {
    if (profile === FREE_PROFILE) this.#inTurn(() => this.#start(undefined, replay));
    else if (this.#panel.phase === 'folderNone') showNotice('game', 'savesNeedFolder');
    else this.openReplay(replay);
  };

  /**
   * @param {FoundGame | undefined} game
   * @param {File} [replay]
   */
  async #start(game, replay) {
    if (this.session.source) return; // The second half of a double click.
    this.#waitingReplay = undefined;
    try {
      await this.session.start(game, replay);
    } catch (error) {
      if (!game || error instanceof Problem) throw error;
      await this.#panel.lose(error);
    }
  }

  /** @param {() => Promise<void>} step */
  #inTurn(step) {
    this.#queue = this.#queue
      .then(step)
      .catch((error) => showProblem('game', error, { brief: this.session.source !== null }));
  }
}
