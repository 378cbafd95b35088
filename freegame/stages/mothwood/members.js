/** Stage 2. */
import { CAST } from '../../cast.js';
import { anmFile, include, songFile } from '../../tools/members.js';
import { bossFaceFiles, bossSpriteFile, cardBackdropFile, scriptFiles, titleFile } from '../kit.js';
import { CARD_TILE, CREATURE_PAGE, SCENERY_PAGES } from './art.js';

export default [
  anmFile('stg2bg.anm', SCENERY_PAGES, include('stages/mothwood/scenery.anm.txt')),
  ...scriptFiles('2', 'mothwood'),
  bossSpriteFile('2', [CAST.madder], [CREATURE_PAGE], include('stages/mothwood/creatures.anm.txt')),
  ...bossFaceFiles('st02', CAST.madder, 'The moth who has had enough light'),
  cardBackdropFile('02', { tile: CARD_TILE, colour: '#d878b0', petals: 6 }),
  titleFile('2', {
    stage: 'Stage Two',
    title: 'The Mothwood',
    motto: 'A thousand lamps, and everyone is invited.',
    songs: ['Foxfire Waltz', 'One More for the Wing'],
  }),
  songFile('th08_04.mid', 'stages/mothwood/stage.song'),
  songFile('th08_05.mid', 'stages/mothwood/boss.song'),
];
