/** Extra. */
import { titleFile } from '../kit.js';

export default [
  titleFile('8', {
    stage: 'Extra Stage',
    title: 'The Estuary',
    motto: 'Everything that was wished for, all at once.',
    songs: ['A Thousand Lanterns, Home by Morning', 'What the Sea Is Owed', 'The Last Word'],
  }),
];
