/** Stage 5. */
import { CAST } from '../../cast.js';
import { anmFile, include, songFile } from '../../tools/members.js';
import { bossFaceFiles, bossSpriteFile, cardBackdropFile, scriptFiles, titleFile } from '../kit.js';
import { CARD_TILE, CREATURE_PAGE, SCENERY_PAGES } from './art.js';

export default [
  anmFile('stg5bg.anm', SCENERY_PAGES, include('stages/foundry/scenery.anm.txt')),
  ...scriptFiles('5', 'foundry'),
  bossSpriteFile(
    '5',
    [CAST.cinder, CAST.soot],
    [CREATURE_PAGE],
    include('stages/foundry/creatures.anm.txt'),
  ),
  ...bossFaceFiles('st05', CAST.cinder, 'The firebird who casts the stars'),
  ...bossFaceFiles('st05b', CAST.soot, 'The cat who stokes', 'st05msp'),
  cardBackdropFile('05', { tile: CARD_TILE, colour: '#e8703c', petals: 10 }),
  titleFile('5', {
    stage: 'Stage Five',
    title: 'The Star Foundry',
    motto: 'Forty wishes to the ounce, and no returns.',
    songs: ['Night Shift Above the Clouds', 'Strike While It Shines'],
  }),
  songFile('th08_11.mid', 'stages/foundry/stage.song'),
  songFile('th08_12.mid', 'stages/foundry/boss.song'),
];
