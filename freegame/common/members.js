/** What every stage shares. */
import { glint, lantern } from '../art/motifs.js';
import { GOLD, at, horizontal, rect, text, times } from '../art/svg.js';
import { series, sprite } from '../tools/atlas.js';
import { anmFile, include, keyValueFile, scriptFile, songFile } from '../tools/members.js';
import { synthesise } from '../tools/synth.js';
import { HIGH_BULLET_PAGES, LOW_BULLET_PAGES } from './bullet-art.js';
import { EFFECT_PAGES } from './effect-art.js';
import { ENEMY_PAGES } from './enemy-art.js';
import { FONT_PAGES } from './font-art.js';
import { CLOCK_PAGES, PANEL_PAGES } from './panel-art.js';
import { SOUNDS } from './sounds.js';

/** @type {(colour: string) => string} Sweeps behind a portrait when a bomb goes off. */
const ribbon = (colour) =>
  rect(-16, -64, 32, 128, horizontal([0, colour, 0], [0.5, colour, 0.6], [1, colour, 0])) +
  times(4, (i) => at(0, i * 32 - 48, glint(7, GOLD)));

/** @type {import('../tools/members.js').Member[]} */
export default [
  anmFile(
    'etama.anm',
    [...LOW_BULLET_PAGES, ...EFFECT_PAGES, ...HIGH_BULLET_PAGES],
    include('common/bullets.anm.txt'),
    include('common/effects.anm.txt'),
  ),
  anmFile('enemy.anm', ENEMY_PAGES, include('common/enemies.anm.txt')),
  anmFile('ascii.anm', FONT_PAGES, include('common/font.anm.txt')),
  anmFile('front.anm', PANEL_PAGES, include('common/panel.anm.txt')),
  anmFile('times.anm', CLOCK_PAGES, include('common/clock.anm.txt')),
  anmFile(
    'face_cdbg.anm',
    [{ kind: 'soft', sprites: series('ribbon', [32, 128], ['#4a7cff', '#ff4a6a'], ribbon) }],
    include('common/ribbons.anm.txt'),
  ),
  anmFile(
    'nowloading.anm',
    [
      {
        kind: 'flat',
        sprites: [
          sprite('lamp', 28, 38, lantern()),
          sprite('words', 160, 24, text('Lighting the lamps', { size: 17, face: 'italic' })),
        ],
      },
    ],
    include('common/loading.anm.txt'),
  ),
  scriptFile('text.anm', include('common/text.anm.txt')),
  scriptFile('capture.anm', include('common/capture.anm.txt')),
  keyValueFile('game.txt'),
  songFile('init.mid', 'common/silence.song'),
  ...Object.entries(SOUNDS).map(([name, layers]) => ({
    name: `se_${name}.wav`,
    bytes: () => synthesise(layers),
  })),
];
