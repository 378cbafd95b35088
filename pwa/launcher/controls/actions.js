// What can be bound, with the defaults of src/platform/bindings.c, and the lines that rebind it.

/**
 * @typedef {object} Action
 * @property {string} name in settings.txt, after `key_` or `pad_`
 * @property {import('../text.js').TextKey} text
 * @property {string} key
 * @property {string} [pad]
 *
 * @typedef {'key' | 'pad'} Device
 * @typedef {{ get(key: string, fallback: string): string }} Lines
 */

/** @type {Action[]} */
export const MAIN_ACTIONS = [
  { name: 'up', text: 'keyUp', key: 'ArrowUp Numpad8' },
  { name: 'down', text: 'keyDown', key: 'ArrowDown Numpad2' },
  { name: 'left', text: 'keyLeft', key: 'ArrowLeft Numpad4' },
  { name: 'right', text: 'keyRight', key: 'ArrowRight Numpad6' },
  { name: 'shoot', text: 'keyShoot', key: 'Z' },
  { name: 'bomb', text: 'keyBomb', key: 'X' },
  { name: 'focus', text: 'keyFocus', key: 'ShiftLeft ShiftRight' },
  { name: 'pause', text: 'keyPause', key: 'Escape' },
  { name: 'skip', text: 'keySkip', key: 'ControlLeft ControlRight' },
  { name: 'confirm', text: 'keyConfirm', key: 'Enter NumpadEnter' },
];

/** @type {Action[]} */
export const OTHER_ACTIONS = [
  { name: 'up_left', text: 'keyUpLeft', key: 'Numpad7' },
  { name: 'up_right', text: 'keyUpRight', key: 'Numpad9' },
  { name: 'down_left', text: 'keyDownLeft', key: 'Numpad1' },
  { name: 'down_right', text: 'keyDownRight', key: 'Numpad3' },
  { name: 'retry', text: 'keyRetry', key: 'R' },
  { name: 'quit', text: 'keyQuit', key: 'Q' },
  { name: 'snapshot', text: 'keySnapshot', key: 'Home P' },
  { name: 'export', text: 'keyExport', key: 'D' },
  { name: 'spare', text: 'keySpare', key: 'S' },
];

/** @type {Action[]} */
export const COMMANDS = [
  { name: 'assist', text: 'keyAssist', key: 'T', pad: '6' },
  { name: 'rewind', text: 'keyRewind', key: 'Backspace', pad: '10' },
  { name: 'save_state', text: 'keySaveState', key: 'K', pad: '8' },
  { name: 'load_state', text: 'keyLoadState', key: 'L', pad: '9' },
  { name: 'play', text: 'keyPlay', key: 'Space', pad: 'none' },
  { name: 'step_back', text: 'keyStepBack', key: 'Comma', pad: '10' },
  { name: 'step_on', text: 'keyStepOn', key: 'Period', pad: '11' },
  { name: 'inputs', text: 'keyInputs', key: 'I', pad: 'none' },
  { name: 'hitboxes', text: 'keyHitboxes', key: 'H', pad: '5' },
];

export const ACTIONS = [...MAIN_ACTIONS, ...OTHER_ACTIONS, ...COMMANDS];

/** @param {string} list */
const namesIn = (list) => list.split(/[\s,]+/).filter((name) => !/^(none)?$/i.test(name));

/**
 * @param {string[]} names
 * @param {string} name
 */
export const holds = (names, name) =>
  names.some((other) => other.toLowerCase() === name.toLowerCase());

/**
 * Nothing while the default applies.
 * @param {Lines} lines
 * @param {Device} device
 * @param {Action} action
 */
function chosenFor(lines, device, action) {
  const value = lines.get(`${device}_${action.name}`, 'default');
  return value.toLowerCase() === 'default' ? undefined : namesIn(value);
}

/**
 * The action's keys or buttons. One that a line names has lost its default actions.
 * @param {Lines} lines
 * @param {Device} device
 * @param {Action} action
 */
export function boundTo(lines, device, action) {
  const taken = ACTIONS.flatMap((other) => chosenFor(lines, device, other) ?? []);
  return (
    chosenFor(lines, device, action) ??
    namesIn(action[device] ?? '').filter((name) => !holds(taken, name))
  );
}

/**
 * The changes of settings that give an action exactly these names.
 * @param {Lines} lines
 * @param {Device} device
 * @param {Action} action
 * @param {string[]} names
 */
export function rebinding(lines, device, action, names) {
  /** @type {Record<string, string>} */
  const changes = {};
  for (const other of ACTIONS) {
    const before = chosenFor(lines, device, other);
    const after = other === action ? names : before?.filter((name) => !holds(names, name));
    if (after) changes[`${device}_${other.name}`] = after.join(' ') || 'none';
  }
  return changes;
}
