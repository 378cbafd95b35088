/** What the autoplayer records for the game: each name with its `th08-tool autoplay` options. */

/** Members of the archive, which the idle title plays in turn. */
export const DEMOS = {
  'demorpy0.rpy': '--stage 2 --shot 0 --difficulty 2',
  'demorpy1.rpy': '--stage 5 --shot 1 --difficulty 3',
  'demorpy2.rpy': '--stage 1 --shot 2 --difficulty 2',
  'demorpy3.rpy': '--stage 4 --shot 3 --difficulty 3',
};

/** Whole games, for the game folder's replay/: Final A, Final B and Extra. */
export const REPLAYS = {
  'th8_01.rpy': '--shot 0 --difficulty 0',
  'th8_02.rpy': '--shot 1 --difficulty 1 --final-b',
  'th8_03.rpy': '--shot 2 --difficulty 4',
};
