/** The results after a game, and the records. */
import { anmFile, include, pictureFile, scriptFile } from '../../tools/members.js';
import { BACKDROP, RESULT_PAGES } from './art.js';

/** @type {import('../../tools/members.js').Member[]} */
export default [
  pictureFile('result.jpg', BACKDROP),
  anmFile('result00.anm', RESULT_PAGES, include('menus/results/results.anm.txt')),
  scriptFile(
    'resulttext.anm',
    'blank 512, 512, format = argb4444',
    'sprite strip at 2 = 0, 0, 512, 17, count = 16, columns = 1, step_y = 18',
  ),
];
