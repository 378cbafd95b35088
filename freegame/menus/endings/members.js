/** The endings and the staff roll. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { anmFile, include, pictureFile, songFile } from '../../tools/members.js';
import { CLIMB, CREDITS, FIGURES, PICTURES, STAFF_PAGES, STAFF_PICTURE } from './art.js';
import { endingScript, readEndings, staffRollScript } from './script.js';

/** @typedef {import('../../tools/members.js').Member} Member */

const STAFF_ROLL = 'staff00.end';

/** @type {Record<string, string>} */
const VERDICTS = {
  a: 'THE NIGHT RAN OUT. Gather more time, and the hours pass more slowly.',
  b: 'FINAL A. Somebody further up has not been asked.',
  c: 'FINAL B. Everyone has had her wish.',
};

/** @type {(ending: [string, string[][]]) => Member} */
function endingFile([name, pages]) {
  const kind = name.slice(-1);
  const ending = {
    pages: [...pages, [VERDICTS[kind] ?? '']],
    picture: `end_${kind}.jpg`,
    team: Number(name.slice(3, 5)),
    staffRoll: kind === 'a' ? undefined : STAFF_ROLL,
  };
  return { name: `${name}.end`, bytes: () => Buffer.from(endingScript(ending)) };
}

const roll = { figures: FIGURES.length, credits: CREDITS.length, climb: CLIMB };

/** @type {Member[]} */
export default [
  ...[...readEndings(readFileSync(join(import.meta.dirname, 'endings.txt'), 'utf8'))].map(
    endingFile,
  ),
  ...Object.entries(PICTURES).map(([kind, picture]) => pictureFile(`end_${kind}.jpg`, picture)),
  { name: STAFF_ROLL, bytes: () => Buffer.from(staffRollScript(roll)) },
  pictureFile('staff00.jpg', STAFF_PICTURE),
  anmFile('staff01.anm', STAFF_PAGES, include('menus/endings/staff.anm.txt')),
  songFile('th08_16.mid', 'menus/endings/ending.song'),
  songFile('th08_17.mid', 'menus/endings/staff.song'),
];
