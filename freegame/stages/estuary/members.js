/** Extra, and the music of the Last Words. */
import { CAST } from '../../cast.js';
import { anmFile, include, songFile } from '../../tools/members.js';
import { bossFaceFiles, bossSpriteFile, cardBackdropFile, scriptFiles, titleFile } from '../kit.js';
import { CARD_BACKDROPS, SCENERY_PAGES, SEA_LIFE_PAGES } from './art.js';

export default [
  anmFile('stg8bg.anm', SCENERY_PAGES, include('stages/estuary/scenery.anm.txt')),
  ...scriptFiles('8', 'estuary'),
  bossSpriteFile(
    '8',
    [CAST.sedge, CAST.ebb],
    SEA_LIFE_PAGES,
    include('stages/estuary/sea-life.anm.txt'),
  ),
  ...bossFaceFiles('st08m', CAST.sedge, 'The heron who has lost count'),
  ...bossFaceFiles('st08', CAST.ebb, 'The tide that takes wishes'),
  cardBackdropFile('08', ...CARD_BACKDROPS),
  titleFile('8', {
    stage: 'Extra Stage',
    title: 'The Estuary',
    motto: 'Everything that was wished for, all at once.',
    songs: ['A Thousand Lanterns, Home by Morning', 'What the Sea Is Owed', 'The Last Word'],
  }),
  songFile('th08_18.mid', 'stages/estuary/stage.song'),
  songFile('th08_19.mid', 'stages/estuary/boss.song'),
  songFile('th08_20.mid', 'stages/estuary/last-word.song'),
];
