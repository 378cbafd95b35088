/** Stage 4a, and the members that 4b shares with it. */
import { CAST } from '../../cast.js';
import { anmFile, include, scriptFile, songFile } from '../../tools/members.js';
import { GORGE_PAGES } from '../glassfalls/art.js';
import { bossFaceFiles, bossSpriteFile, cardBackdropFile, scriptFiles, titleFile } from '../kit.js';
import { CARD_TILE, CREATURE_PAGE, STAIR_PAGES } from './art.js';

export default [
  anmFile(
    'stg4abg.anm',
    [...STAIR_PAGES, ...GORGE_PAGES],
    include('stages/bellstair/scenery.anm.txt'),
    include('stages/glassfalls/scenery.anm.txt'),
  ),
  ...scriptFiles('4a', 'bellstair', [1, 2]),
  scriptFile(
    'msg4dm.dat',
    include('include/dialogue.txt'),
    include('stages/bellstair/detour.msg.txt'),
  ),
  bossSpriteFile(
    '4a',
    [CAST.carillon],
    [CREATURE_PAGE],
    include('stages/bellstair/creatures.anm.txt'),
  ),
  ...bossFaceFiles('st04a', CAST.carillon, 'The ram who rings the hours'),
  cardBackdropFile('04a', { tile: CARD_TILE, colour: '#4c4428', petals: 12 }),
  titleFile('4a', {
    stage: 'Stage Four',
    title: 'The Bellstair',
    motto: 'Every step is a minute. It is later at the top.',
    songs: ['The Only Way Is Up', 'Twelve, and One for Luck'],
  }),
  songFile('th08_08.mid', 'stages/bellstair/stage.song'),
  songFile('th08_09.mid', 'stages/bellstair/boss.song'),
];
