// Stand-ins for players' files, which the project cannot hold. Given a folder, it writes them there.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { joined, noise } from './bytes.mjs';
import { oddReplay } from './replays.mjs';
import { CONFIG, newcomersScore, touhou7Score, veteransScore } from './scores.mjs';

export const playersFiles = () => ({
  'newcomer/score.dat': newcomersScore(),
  'newcomer/th08.cfg': CONFIG,
  'veteran/score.dat': veteransScore(),
  'veteran/th8_01.rpy': oddReplay({ stages: [0, 1, 2, 4, 5, 7], difficulty: 3, version: 'debug' }),
  'veteran/th8_02.rpy': oddReplay({ stage: 8, difficulty: 4, version: '0100a', lives: 2 }),
  'veteran/th8_03.rpy': oddReplay({ stage: 1, card: 20, version: '0100d', frames: 90 }),
  'wrong-game/th6_hard_1cc.rpy': joined('T6RP', [2, 1], noise(500)),
  'wrong-game/th7_lunatic.rpy': joined('T7RP', [0, 0x11], noise(500)),
  'wrong-game/th9_lunatic.rpy': joined('T9RP', [2, 0], noise(500)),
  'wrong-game/th07-score.dat': touhou7Score(),
});

if (process.argv[1] === import.meta.filename) {
  for (const [name, contents] of Object.entries(playersFiles())) {
    const path = join(process.argv[2], name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
}
