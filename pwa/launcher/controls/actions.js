// What can be bound, and the lines that rebind it.

import { ACTION_ROWS, COMMAND_ROWS, COMMAND_SHIFT } from '../game/boundary.js';

/**
 * @typedef {object} Action
 * @property {string} name in settings.txt, after `key_` or `pad_`
 * @property {import('../text.js').TextKey} text
 * @property {string} key
 * @property {string | null} pad
 * @property {'main' | 'other' | 'command'} group
 * @property {number} bits
 *
 * @typedef {'key' | 'pad'} Device
 * @typedef {{ get(key: `${Device}_${string}`): string }} Lines
 */

/** @type {readonly Action[]} */
export const ACTIONS = [
  ...ACTION_ROWS,
  ...COMMAND_ROWS.map(
    ({ name, key, pad }, bit) =>
      /** @type {const} */ ({
        name,
        key,
        pad,
        text: `command_${name}`,
        group: 'command',
        bits: 1 << bit,
      }),
  ),
];

/** @param {Action['group']} name */
export const actionsIn = (name) => ACTIONS.filter(({ group }) => group === name);

/**
 * An action's bit of Actions, in src/platform/bindings.h.
 * @param {string} name
 */
export function bitOf(name) {
  const [{ bits, group }] = ACTIONS.filter((action) => action.name === name);
  return Math.log2(bits) + (group === 'command' ? COMMAND_SHIFT : 0);
}

/** @param {string} list */
const namesIn = (list) => (list === 'none' ? [] : list.split(' '));

/**
 * Nothing while the default applies.
 * @param {Lines} lines
 * @param {Device} device
 * @param {Action} action
 */
function chosenFor(lines, device, action) {
  const value = lines.get(`${device}_${action.name}`);
  return value && value !== 'default' ? namesIn(value) : undefined;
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
    namesIn(action[device] ?? 'none').filter((name) => !taken.includes(name))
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
    const after = other === action ? names : before?.filter((name) => !names.includes(name));
    if (after) changes[`${device}_${other.name}`] = after.join(' ') || 'none';
  }
  return changes;
}
