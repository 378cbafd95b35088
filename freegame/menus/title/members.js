/** The title screen and its menus. */
import { anmFile, include, pictureFile, songFile } from '../../tools/members.js';
import { TITLE_PAGES } from './art.js';
import { LOGO, SELECT, TITLE, notice } from './pictures.js';

/** @type {import('../../tools/members.js').Member[]} */
export default [
  anmFile('title01.anm', TITLE_PAGES, include('menus/title/title.anm.txt')),
  pictureFile('th08logo.jpg', LOGO),
  pictureFile('title00.png', TITLE),
  pictureFile('select00.png', SELECT),
  pictureFile('info00.jpg', notice('Extra is open', 'The lanterns are coming home, all at once.')),
  pictureFile('info01.jpg', notice('Eight may go alone', 'Lamplighters and shades can now part.')),
  pictureFile(
    'info02.jpg',
    notice('Spell Practice is open', 'Any card that you have met awaits you.'),
  ),
  songFile('th08_01.mid', 'menus/title/title.song'),
];
