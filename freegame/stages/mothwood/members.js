/** Stage 2. */
import { CAST } from '../../cast.js';
import { anmFile, include, songFile } from '../../tools/members.js';
import {
  bossFaceFile,
  bossSpriteFile,
  cardBackdropFile,
  dialogueFiles,
  enemyScriptFiles,
  sceneryFiles,
  titleFile,
} from '../kit.js';
import { CARD_TILE, CREATURE_PAGE, SCENERY_PAGES } from './art.js';

export default [
  anmFile('stg2bg.anm', SCENERY_PAGES, include('stages/mothwood/scenery.anm.txt')),
  ...sceneryFiles('2', 'mothwood'),
  ...enemyScriptFiles('2', 'mothwood'),
  ...dialogueFiles('2', 'mothwood'),
  bossSpriteFile('2', [CAST.madder], [CREATURE_PAGE], include('stages/mothwood/creatures.anm.txt')),
  ...['st02', 'st02sp'].map((name) =>
    bossFaceFile(name, CAST.madder, 'The moth who has had enough light'),
  ),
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
