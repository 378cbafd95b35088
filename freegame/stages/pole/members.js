/** Final B. Its stage music, Last Spell music and Meridian's portraits are Final A's. */
import { CAST } from '../../cast.js';
import { anmFile, include, songFile } from '../../tools/members.js';
import { bossFaceFiles, bossSpriteFile, cardBackdropFile, scriptFiles, titleFile } from '../kit.js';
import { CARD_BACKDROPS, SCENERY_PAGES, STAR_PAGES } from './art.js';

export default [
  anmFile('stg7bg.anm', SCENERY_PAGES, include('stages/pole/scenery.anm.txt')),
  ...scriptFiles('7', 'pole'),
  bossSpriteFile(
    '7',
    [CAST.meridian, CAST.lodestar],
    STAR_PAGES,
    include('stages/pole/stars.anm.txt'),
  ),
  ...bossFaceFiles('st07', CAST.lodestar, 'The star that may not set'),
  cardBackdropFile('07', ...CARD_BACKDROPS),
  titleFile('7', {
    stage: 'Final Stage',
    title: 'The Pole',
    motto: 'All the sky goes round one tired light.',
    songs: ['Above the Weather', 'The Still Point', 'The Small Hours'],
  }),
  songFile('th08_15.mid', 'stages/pole/boss.song'),
];
