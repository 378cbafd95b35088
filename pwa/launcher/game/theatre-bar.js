// The replay theatre's controls below the picture. They show and work the state that C holds.

import { button, canvas, element, input } from '../dom.js';
import { setText } from '../text.js';

/** @import { TheatreAction, TheatreRemote, TheatreStatus } from './theatre-remote.js' */

const REFRESH_MS = 100;
const FRAMES_PER_SECOND = 60;
const SKIP_FRAMES = 5 * FRAMES_PER_SECOND;
const STAGE_NAMES = ['1', '2', '3', '4A', '4B', '5', '6A', '6B', 'Ex'];

/** The slider's own step is one frame, too fine for its keys. @type {Map<string, [TheatreAction, number]>} */
const SLIDER_KEYS = new Map([
  ['ArrowLeft', ['skip', -SKIP_FRAMES]],
  ['ArrowDown', ['skip', -SKIP_FRAMES]],
  ['ArrowRight', ['skip', SKIP_FRAMES]],
  ['ArrowUp', ['skip', SKIP_FRAMES]],
  ['PageDown', ['skipToMark', -1]],
  ['PageUp', ['skipToMark', 1]],
  ['Home', ['seek', 0]],
  ['End', ['seek', 2 ** 31 - 1]],
]);

const bar = element('theatre');
const slider = input('timeline');
const speed = input('theatre-speed');
let marksShown = '';

/** @param {number} frames */
function clockTime(frames) {
  const seconds = Math.floor(frames / FRAMES_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @param {TheatreStatus} status */
function showMarks({ marks, length }) {
  const description = JSON.stringify([marks, length]);
  if (description === marksShown) return;
  marksShown = description;
  const ticks = marks.map(({ position, kind, subject }) => {
    const tick = document.createElement('span');
    tick.dataset.kind = kind;
    tick.style.left = `${(100 * position) / length}%`;
    if (kind === 'stage') tick.textContent = STAGE_NAMES[subject];
    return tick;
  });
  element('theatre-marks').replaceChildren(...ticks);
}

/** @param {TheatreStatus} status */
function show(status) {
  element('game').dataset.tools = status.tools; // The on-screen buttons follow it.
  const closed = status.length === 0;
  if (closed && bar.contains(document.activeElement)) canvas.focus();
  bar.hidden = closed;
  if (closed) return;
  const time = `${clockTime(status.position)} / ${clockTime(status.length)}`;
  slider.max = String(status.length);
  if (!slider.matches(':active')) slider.valueAsNumber = status.position;
  slider.setAttribute('aria-valuetext', time);
  element('theatre-time').textContent = time;
  const playText = status.paused ? 'play' : 'pause';
  if (button('theatre-play').dataset.text !== playText) setText(button('theatre-play'), playText);
  // Setting it would undo the highlight in its open list.
  if (speed.value !== String(status.speed)) speed.value = String(status.speed);
  button('theatre-inputs').setAttribute('aria-pressed', String(Boolean(status.showsInputs)));
  button('theatre-hitboxes').setAttribute('aria-pressed', String(Boolean(status.showsHitboxes)));
  showMarks(status);
}

/**
 * Shows the bar whenever a replay is playing.
 * @param {TheatreRemote} remote
 * @param {AbortSignal} signal
 */
export function connectTheatreBar(remote, signal) {
  let unanswered = 0;
  // Until the game has answered, its status would move a control back to where it was.
  const refresh = () => {
    if (unanswered === 0 && !signal.aborted) show(remote.theatreStatus());
  };
  /** @type {TheatreRemote['workTheatre']} */
  const work = async (action, value) => {
    if (signal.aborted) return;
    unanswered++;
    await remote.workTheatre(action, value);
    unanswered--;
    refresh();
  };
  /** @param {'paused' | 'showsInputs' | 'showsHitboxes'} flag */
  const flipped = (flag) => 1 - remote.theatreStatus()[flag];

  button('theatre-play').onclick = () => work('setPaused', flipped('paused'));
  button('theatre-inputs').onclick = () => work('showInputs', flipped('showsInputs'));
  button('theatre-hitboxes').onclick = () => work('showHitboxes', flipped('showsHitboxes'));
  button('theatre-mark-back').onclick = () => work('skipToMark', -1);
  button('theatre-mark-on').onclick = () => work('skipToMark', 1);
  button('theatre-step-back').onclick = () => work('step', -1);
  button('theatre-step-on').onclick = () => work('step', 1);
  button('theatre-take-over').onclick = () => work('takeOver');
  button('theatre-close').onclick = () => work('leave');
  speed.onchange = () => work('setSpeed', Number(speed.value));
  slider.oninput = () => work('seek', slider.valueAsNumber);

  // The keys that work a control are kept from the game; its other keys still reach it.
  slider.onkeydown = (event) => {
    const action = SLIDER_KEYS.get(event.key);
    if (!action || event.shiftKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    work(...action);
  };
  speed.onkeydown = (event) => {
    if (SLIDER_KEYS.has(event.key) || [' ', 'Enter'].includes(event.key)) event.stopPropagation();
  };

  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    bar.hidden = true;
  });
  refresh();
}
