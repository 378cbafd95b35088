/** Stage 3. */
import { CAST } from '../../cast.js';
import { anmFile, include, songFile } from '../../tools/members.js';
import { bossFaceFiles, bossSpriteFile, cardBackdropFile, scriptFiles, titleFile } from '../kit.js';
import { CARD_TILE, CREATURE_PAGE, SCENERY_PAGES } from './art.js';

export default [
  anmFile('stg3bg.anm', SCENERY_PAGES, include('stages/kitetown/scenery.anm.txt')),
  ...scriptFiles('3', 'kitetown'),
  bossSpriteFile('3', [CAST.tansy], [CREATURE_PAGE], include('stages/kitetown/creatures.anm.txt')),
  ...bossFaceFiles('st03', CAST.tansy, 'Who flies the night post'),
  cardBackdropFile('03', { tile: CARD_TILE, colour: '#48c8b8', petals: 4 }),
  titleFile('3', {
    stage: 'Stage Three',
    title: 'Kitetown',
    motto: 'Last collection at midnight. No exceptions.',
    songs: ['Over the Rooftops', 'The Night Post Is Never Late'],
  }),
  songFile('th08_06.mid', 'stages/kitetown/stage.song'),
  songFile('th08_07.mid', 'stages/kitetown/boss.song'),
];
