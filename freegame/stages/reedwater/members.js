/** Stage 1. */
import { CAST } from '../../cast.js';
import { anmFile, include, songFile } from '../../tools/members.js';
import { bossFaceFiles, bossSpriteFile, cardBackdropFile, scriptFiles, titleFile } from '../kit.js';
import { CARD_TILE, SCENERY_PAGES } from './art.js';

export default [
  anmFile('stg1bg.anm', SCENERY_PAGES, include('stages/reedwater/scenery.anm.txt')),
  ...scriptFiles('1', 'reedwater'),
  bossSpriteFile('1', [CAST.sedge]),
  ...bossFaceFiles('st01', CAST.sedge, 'The heron who counts the lanterns'),
  cardBackdropFile('01', { tile: CARD_TILE, colour: '#5fa8d8', petals: 16 }),
  titleFile('1', {
    stage: 'Stage One',
    title: 'The Reedwater',
    motto: 'The river runs down. The lanterns do not.',
    songs: ['Against the Current', 'The Heron Keeps Count'],
  }),
  songFile('th08_00.mid', 'stages/reedwater/stage.song'),
  songFile('th08_03.mid', 'stages/reedwater/boss.song'),
];
