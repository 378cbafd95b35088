/** Final A, and what Final B shares with it. */
import { CAST } from '../../cast.js';
import { anmFile, include, songFile } from '../../tools/members.js';
import { bossFaceFiles, bossSpriteFile, cardBackdropFile, scriptFiles, titleFile } from '../kit.js';
import { CARD_BACKDROPS, CLOCKWORK_PAGES, SCENERY_PAGES } from './art.js';

export default [
  anmFile('stg6bg.anm', SCENERY_PAGES, include('stages/orrery/scenery.anm.txt')),
  ...scriptFiles('6', 'orrery'),
  bossSpriteFile('6', [CAST.meridian], CLOCKWORK_PAGES, include('stages/orrery/clockwork.anm.txt')),
  ...bossFaceFiles('st06', CAST.meridian, 'She who keeps the sky turning'),
  cardBackdropFile('06', ...CARD_BACKDROPS),
  titleFile('6', {
    stage: 'Final Stage',
    title: 'The Orrery',
    motto: 'Behind the night, somebody is working late.',
    songs: ['Above the Weather', 'Four Billion Years Without a Day Off', 'The Small Hours'],
  }),
  songFile('th08_13.mid', 'stages/orrery/stage.song'),
  songFile('th08_14.mid', 'stages/orrery/boss.song'),
  songFile('th08_13b.mid', 'stages/orrery/last-spell.song'),
];
