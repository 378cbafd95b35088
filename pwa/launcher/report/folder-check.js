// When a folder is checked, and the line on its card that says how that went. A new or changed
// folder gets a short check by itself, and "Check my copy" gives it the whole one.

import { button, element } from '../dom.js';
import { isTrap } from '../problem.js';
import { setText } from '../text.js';
import { checkCopy } from './check.js';
import { closeReport, showProgress, showReport } from './dialog.js';
import { incidents } from './incidents.js';
import { headingLines } from './lines.js';
import { recallOutcome, rememberOutcome } from './outcomes.js';
import { savedReplaysOf, subjectsOf } from './subjects.js';

/**
 * @import { FoundGame } from '../folder/search.js'
 * @import { Outcome, Plan } from './check.js'
 * @import { Subjects } from './subjects.js'
 */

/** The short check goes through the newest replays until it has judged a few. */
const SHORT_CHECK = { tried: 10, judged: 3 };

/** @param {Outcome} outcome */
const openReport = ({ summary, values, lines }) =>
  showReport({ heading: 'checkCopy', summary, values }, [
    ...headingLines(incidents.link),
    ...lines,
  ]);

/**
 * @param {import('../text.js').TextKey} [summary] nothing hides the line
 * @param {Outcome} [outcome]
 */
function showState(summary, outcome) {
  const line = element('folder-check');
  const report = button('folder-check-report');
  line.hidden = !summary;
  line.dataset.state = outcome ? (outcome.good ? 'good' : 'bad') : 'open';
  if (summary) setText(element('folder-check-state'), summary, outcome?.values);
  report.hidden = !outcome || outcome.summary === 'checkSound';
  report.onclick = () => outcome && openReport(outcome);
}

export class FolderCheck {
  /** The engine has room for one check, so each waits for the last to end. */
  #work = Promise.resolve();
  #stopping = new AbortController();
  /** @type {{ key: string, lines: string[] } | undefined} */
  #running;
  /** @type {FoundGame | undefined} */
  #game;
  #paused = false;
  #engine;
  #database;

  /**
   * @param {import('../game/engine.js').Engine} engine
   * @param {import('../storage/database.js').Database} database
   */
  constructor(engine, database) {
    this.#engine = engine;
    this.#database = database;
  }

  /**
   * Leaves the game's thread alone until `resume`. Resolves once the check's copy of the archive is
   * freed, since the engine's memory would grow for good if a game's came beside it.
   */
  pause() {
    this.#paused = true;
    this.#stopping.abort();
    return this.#engine.checker.ended();
  }

  resume() {
    this.#paused = false;
    this.follow(this.#game);
  }

  /**
   * Shows what is known of the game, after a short check if nothing is.
   * @param {FoundGame | undefined} game
   */
  follow(game) {
    this.#stopping.abort();
    if (game !== this.#game) showState();
    this.#game = game;
    if (!game || this.#paused) return;
    const { signal } = (this.#stopping = new AbortController());
    this.#work = this.#work
      .then(() => this.#checkBriefly(game, signal))
      .catch((error) => {
        if (isTrap(error)) reportError(error);
        else if (!signal.aborted) showState('checkUnread');
      });
  }

  /**
   * "Check my copy", between `pause` and `resume`.
   * @param {FoundGame} game
   */
  async checkWhole(game) {
    const progress = showProgress();
    progress.say('checkMembers');
    try {
      await this.#work;
      const subjects = await subjectsOf(game);
      /** @type {Plan['replays']} */
      const replays = async (profile) => [
        ...subjects.replays,
        ...(await savedReplaysOf(this.#database, profile)),
      ];
      const outcome = await this.#check(subjects, { ...progress, replays, enough: Infinity });
      if (!progress.signal.aborted) openReport(outcome);
    } catch (error) {
      if (progress.signal.aborted) return;
      closeReport();
      throw error;
    }
  }

  /**
   * A check that starts by itself must not crash the page again after every reload.
   * @param {string} reason
   */
  noteCrash(reason) {
    if (!this.#running) return;
    const { key, lines } = this.#running;
    /** @type {Outcome} */
    const outcome = {
      summary: 'checkCrashed',
      values: {},
      good: false,
      lines: [...lines, `Crash: ${reason}`],
    };
    incidents.setContext(lines);
    showState(outcome.summary, outcome);
    rememberOutcome(this.#database, key, outcome);
  }

  /**
   * @param {FoundGame} game
   * @param {AbortSignal} signal
   */
  async #checkBriefly(game, signal) {
    signal.throwIfAborted();
    const subjects = await subjectsOf(game);
    let outcome = await recallOutcome(this.#database, subjects.key);
    signal.throwIfAborted();
    if (!outcome) {
      showState('checkRunning');
      outcome = await this.#check(subjects, {
        signal,
        replays: async () => subjects.replays.slice(0, SHORT_CHECK.tried),
        enough: SHORT_CHECK.judged,
        say: () => {},
        reach: () => {},
      });
    }
    signal.throwIfAborted();
    showState(outcome.summary, outcome);
  }

  /**
   * @param {Subjects} subjects
   * @param {Plan} plan
   */
  async #check(subjects, plan) {
    /** @type {string[]} */
    const lines = [];
    this.#running = { key: subjects.key, lines };
    const outcome = await checkCopy(this.#engine, subjects, plan, lines).finally(() => {
      this.#running = undefined;
    });
    await rememberOutcome(this.#database, subjects.key, outcome);
    return outcome;
  }
}
