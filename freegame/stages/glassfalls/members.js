/** Stage 4b. Its scenery's pictures and its stage song are listed with 4a's. */
import { CAST } from '../../cast.js';
import { include, songFile } from '../../tools/members.js';
import { bossFaceFiles, bossSpriteFile, cardBackdropFile, scriptFiles, titleFile } from '../kit.js';
import { CARD_TILE, CREATURE_PAGE } from './art.js';

export default [
  ...scriptFiles('4b', 'glassfalls', [0, 3]),
  bossSpriteFile(
    '4b',
    [CAST.rime],
    [CREATURE_PAGE],
    include('stages/glassfalls/creatures.anm.txt'),
  ),
  ...bossFaceFiles('st04b', CAST.rime, 'The deer who froze the waterfall'),
  cardBackdropFile('04b', { tile: CARD_TILE, colour: '#8f9cff', petals: 6 }),
  titleFile('4b', {
    stage: 'Stage Four',
    title: 'The Glassfalls',
    motto: 'The river begins here, when it is allowed to.',
    songs: ['The Only Way Is Up', 'Nobody Move'],
  }),
  songFile('th08_10.mid', 'stages/glassfalls/boss.song'),
];
