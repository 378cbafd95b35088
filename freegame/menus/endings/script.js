/** Turns the endings' text into the engine's ending scripts, and writes the staff roll's. */
import { channels, lighter } from '../../art/svg.js';
import { CAST } from '../../cast.js';

const PAGE_LINES = 4;
const LINE_LENGTH = 72;
const NARRATOR = '#f4ecd8';

// The scripts of staff.anm.txt. Lines of text take the first sprite slots.
const SCRIPT = { left: 0, right: 1, credit: 2, last: 3, passing: 4 };
const FIRST_FREE_SLOT = PAGE_LINES;

/** @type {(letter: string, ...operands: (string | number)[]) => string} */
const command = (letter, ...operands) =>
  `@${letter}${operands.map((one) => `${one}\0`).join('')}\n`;

/** @type {(frames: number) => string} A wait that no key shortens. */
const firmWait = (frames) => command('w', frames, frames);

/** @type {(colour: string) => string} Red goes in the low byte. */
const textColour = (colour) => command('c', Buffer.from(channels(colour)).readUIntLE(0, 3));

/** @param {string} words */
function textLine(words) {
  if (words.length > LINE_LENGTH || /[^ -~]|%/.test(words))
    throw new Error(`"${words}" is not plain text of at most ${LINE_LENGTH} letters`);
  const speaker = Object.values(CAST).find(({ name }) => words.startsWith(`${name}: `));
  // The original reads a line two bytes at a time.
  const even = words.padEnd(words.length + (words.length % 2));
  return `${textColour(speaker ? lighter(speaker.accent, 0.45) : NARRATOR)}${even}\0\n`;
}

/** @param {string[]} lines */
function page(lines) {
  if (lines.length > PAGE_LINES) throw new Error(`too many lines after "${lines[0]}"`);
  return (
    lines.map(textLine).join('') + command('r', 150 + 2 * lines.join('').length, 6) + firmWait(14)
  );
}

/**
 * The pages of each ending, by its name.
 * @type {(source: string) => Map<string, string[][]>}
 */
export function readEndings(source) {
  const endings = source.split(/^== /m).slice(1);
  return new Map(
    endings.map((ending) => {
      const [name = '', ...lines] = ending.trim().split('\n');
      const pages = lines.join('\n').split('\n\n');
      return [name, pages.map((text) => text.split('\n'))];
    }),
  );
}

/**
 * @param {object} ending
 * @param {string[][]} ending.pages
 * @param {string} ending.picture
 * @param {number} ending.team
 * @param {string} [ending.staffRoll] the script that follows
 */
export const endingScript = ({ pages, picture, team, staffRoll }) =>
  [
    command('b', picture),
    command('m', 'bgm/th08_16.mid'),
    command('s', 50, 4),
    command('a', FIRST_FREE_SLOT, SCRIPT.left, team * 2),
    command('a', FIRST_FREE_SLOT + 1, SCRIPT.right, team * 2 + 1),
    command('2', 70),
    firmWait(70),
    ...pages.map(page),
    command('M', 2),
    command('1', 90),
    firmWait(110),
    staffRoll ? command('F', staffRoll) : command('z'),
  ].join('');

/**
 * Each credit passes with two figures, while the view climbs from the river to the pole star.
 * @param {object} roll
 * @param {number} roll.figures how many sprites are figures; the credits follow them
 * @param {number} roll.credits how many there are; the last one stays
 * @param {number} roll.climb in pixels
 */
export function staffRollScript({ figures, credits, climb }) {
  const frames = 330;
  const passing = Array.from({ length: credits - 1 }, (_, i) =>
    [
      command('a', 0, SCRIPT.credit, figures + i),
      ...[0, 1]
        .filter((side) => 2 * i + side < figures)
        .map((side) => command('a', FIRST_FREE_SLOT + side, SCRIPT.passing + side, 2 * i + side)),
      command('w', frames, 60),
    ].join(''),
  );
  return [
    command('R'), // a script that another has chained to starts at its second line
    command('b', 'staff00.jpg'),
    command('v', climb),
    command('V', climb, frames * credits),
    command('m', 'bgm/th08_17.mid'),
    command('0', 90),
    ...passing,
    command('a', 0, SCRIPT.last, figures + credits - 1),
    command('w', 600, 120),
    command('M', 3),
    command('1', 150),
    firmWait(180),
    command('z'),
  ].join('');
}
