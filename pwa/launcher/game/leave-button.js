// "Leave the game", which a tap that only brings the toolbar back must not press.

import { button } from '../dom.js';

/** @param {(byTouch: boolean) => unknown} leave */
export function onLeaveButton(leave) {
  /** @type {PointerEvent | undefined} */
  let lastPress;
  window.addEventListener('pointerdown', (event) => (lastPress = event), { capture: true });
  button('leave').onclick = ({ detail, target }) => {
    const byKey = detail === 0;
    if (byKey) leave(false);
    else if (lastPress?.target === target) leave(lastPress?.pointerType !== 'mouse');
  };
}
