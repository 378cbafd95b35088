import { download } from './download.js';

const FREE_GAME = 'free-game.bin';

/**
 * @param {import('../folder/search.js').FoundGame | undefined} game nothing for the free game
 * @returns {Promise<File>}
 */
export const openArchive = async (game) =>
  game ? game.archive.open() : new File([await download(FREE_GAME)], FREE_GAME);
