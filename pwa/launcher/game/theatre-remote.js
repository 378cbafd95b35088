// The other side of src/scenes/theatre/remote.h.

/**
 * @typedef {ReturnType<typeof readTheatreStatus>} TheatreStatus
 * @typedef {typeof THEATRE_ACTIONS[number]} TheatreAction
 *
 * @typedef {object} TheatreRemote
 * @property {(action: TheatreAction, value?: number) => Promise<unknown>} workTheatre
 * @property {() => TheatreStatus} theatreStatus
 */

export const THEATRE_ACTIONS = /** @type {const} */ ([
  'seek',
  'skip',
  'step',
  'skipToMark',
  'setPaused',
  'setSpeed',
  'showInputs',
  'showHitboxes',
  'takeOver',
  'leave',
]);

const TOOLS = ['none', 'menu', 'all'];
const MARK_KINDS = ['stage', 'card', 'death', 'bomb'];

/** @param {import('./wasm.js').WasmModule} wasm */
export function readTheatreStatus(wasm) {
  const address = wasm._web_theatre_status();
  const words = new Int32Array(wasm.wasmMemory.buffer, address).values();
  const [length, position, paused, speed, showsInputs, showsHitboxes, tools, markCount] = words;
  const marks = Array.from({ length: markCount }, () => {
    const [position, kind, subject] = words;
    return { position, kind: MARK_KINDS[kind], subject };
  });
  return {
    length,
    position,
    paused,
    speed,
    showsInputs,
    showsHitboxes,
    tools: TOOLS[tools],
    marks,
  };
}
