// Keys by their place on the keyboard, as src/platform/key_names.c names them.

/** Keys whose SDL scancodes run on from the number. @type {[number, string][]} */
export const RUNS = [
  [4, 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0'],
  [40, 'Enter Escape Backspace'],
  [44, 'Space Minus Equal BracketLeft BracketRight Backslash'],
  [51, 'Semicolon Quote Backquote Comma Period Slash'],
  [73, 'Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp'],
  [84, 'NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter Numpad1 Numpad2'],
  [91, 'Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 Numpad0 NumpadDecimal'],
  [100, 'IntlBackslash'],
  [135, 'IntlRo KanaMode IntlYen Convert NonConvert'],
  [224, 'ControlLeft ShiftLeft'],
  [228, 'ControlRight ShiftRight'],
];

const SCANCODES = new Map(
  RUNS.flatMap(([first, names]) => names.split(' ').map((name, index) => [name, first + index])),
);

const CAPS = new Map(
  Object.entries({
    ArrowUp: '↑',
    ArrowDown: '↓',
    ArrowLeft: '←',
    ArrowRight: '→',
    Escape: 'Esc',
    ShiftLeft: 'Shift',
    ShiftRight: 'R Shift',
    ControlLeft: 'Ctrl',
    ControlRight: 'R Ctrl',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Backquote: '`',
    Comma: ',',
    Period: '.',
    Slash: '/',
  }),
);

/** @param {KeyboardEvent} event */
export const keyName = (event) => event.code.replace(/^(Key|Digit)/, '');

/**
 * Nothing for a key that is left to the browser.
 * @param {KeyboardEvent} event
 */
export const scancodeOf = (event) => SCANCODES.get(keyName(event));

/**
 * What an American keyboard prints on it.
 * @param {string} name
 */
export const keyCap = (name) => CAPS.get(name) ?? name.replace('Numpad', 'Num ');
