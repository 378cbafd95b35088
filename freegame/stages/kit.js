/** Makes a stage's archive members. A slot is 1, 2, 3, 4a, 4b, 5, 6, 7 or 8. */
import { PORTRAIT_HEIGHT, PORTRAIT_WIDTH, bossFigure, portrait } from '../art/figures.js';
import { crest, glint, rule } from '../art/motifs.js';
import { GOLD, INK, at, horizontal, rect, text } from '../art/svg.js';
import { series, sprite } from '../tools/atlas.js';
import { anmFile, include, scriptFile } from '../tools/members.js';

/** @typedef {import('../art/figures.js').Character} Character */
/** @typedef {import('../tools/members.js').Member} Member */
/** @typedef {import('../tools/atlas.js').Page} Page */

const TEAM_LETTERS = 'abcd';

/**
 * The scenery's layout and camera, from the folder's scenery.std.txt.
 * @type {(slot: string, folder: string) => Member[]}
 */
const sceneryFiles = (slot, folder) =>
  [false, true].map((practice) =>
    scriptFile(
      `stage${slot}${practice ? '_s' : ''}.std`,
      `const PRACTICE = ${practice}`,
      include(`stages/${folder}/scenery.std.txt`),
    ),
  );

/**
 * The enemy scripts, from the folder's stage.ecl.txt and practice.ecl.txt.
 * @type {(slot: string, folder: string) => Member[]}
 */
const enemyScriptFiles = (slot, folder) =>
  ['stage', 'practice'].map((mode) =>
    scriptFile(
      `ecldata${slot}${mode === 'practice' ? 'sp' : ''}.ecl`,
      `const PRACTICE = ${mode === 'practice'}`,
      `import "stg${slot}enm.anm.txt" as cast`,
      include('include/enemies.txt'),
      include(`stages/${folder}/${mode}.ecl.txt`),
    ),
  );

/**
 * Each team's dialogue, from the folder's dialogue.msg.txt.
 * @type {(slot: string, folder: string, teams: number[]) => Member[]}
 */
const dialogueFiles = (slot, folder, teams) =>
  teams.map((team) =>
    scriptFile(
      `msg${slot}${TEAM_LETTERS[team]}.dat`,
      `const TEAM = ${team}`,
      include('include/dialogue.txt'),
      include(`stages/${folder}/dialogue.msg.txt`),
    ),
  );

/**
 * All that is assembled from a folder's scripts, with dialogue for the teams that come there.
 * @type {(slot: string, folder: string, teams?: number[]) => Member[]}
 */
export const scriptFiles = (slot, folder, teams = [0, 1, 2, 3]) => [
  ...sceneryFiles(slot, folder),
  ...enemyScriptFiles(slot, folder),
  ...dialogueFiles(slot, folder, teams),
];

/**
 * The bosses on the field, which enemy scripts call cast.sedge and so on, and any other sprites.
 * @type {(slot: string, bosses: Character[], pages?: Page[], ...statements: string[]) => Member}
 */
export function bossSpriteFile(slot, bosses, pages = [], ...statements) {
  const names = bosses.map(({ name }) => name.toLowerCase());
  const frames = bosses.flatMap((boss, i) =>
    series(`${names[i]}_frame`, [96, 96], [0.75, 0, 0.25], (phase) => bossFigure(boss, phase)),
  );
  return anmFile(
    `stg${slot}enm.anm`,
    [{ kind: 'flat', density: 1.5, sprites: frames }, ...pages],
    include('stages/kit.anm.txt'),
    ...names.map((name) => `boss_poses "${name}", ${name}_frame`),
    ...statements,
  );
}

/**
 * A boss's portrait, cut-in and name card, as face_NAME.anm.
 * @type {(name: string, boss: Character, epithet: string) => Member}
 */
function bossFaceFile(name, boss, epithet) {
  const card =
    rect(
      -120,
      -24,
      240,
      48,
      horizontal([0, INK, 0], [0.25, INK, 0.8], [0.75, INK, 0.8], [1, INK, 0]),
    ) +
    at(0, -12, text(epithet, { size: 13, face: 'italic' })) +
    at(0, 9, text(boss.name, { size: 23, fill: GOLD, spacing: 2 }));
  const sprites = [sprite('portrait', PORTRAIT_WIDTH, PORTRAIT_HEIGHT, portrait(boss))];
  // Spell practice shows only the translucent cut-in, and the archive has no room for full copies.
  if (name.endsWith('sp')) {
    return anmFile(
      `face_${name}.anm`,
      [{ kind: 'flat', density: 0.75, sprites }],
      include('stages/kit.anm.txt'),
      'boss_cut_in_script',
    );
  }
  return anmFile(
    `face_${name}.anm`,
    [
      { kind: 'flat', sprites },
      { kind: 'flat', sprites: [sprite('name_card', 240, 48, card)] },
    ],
    include('stages/kit.anm.txt'),
    'boss_portrait_scripts',
  );
}

/**
 * Her face file for the story, and the one for spell practice.
 * @type {(name: string, boss: Character, epithet: string, practiceName?: string) => Member[]}
 */
export const bossFaceFiles = (name, boss, epithet, practiceName = `${name}sp`) =>
  [name, practiceName].map((each) => bossFaceFile(each, boss, epithet));

/**
 * The title that opens a stage, and the names of its songs.
 * @type {(slot: string, words: { stage: string, title: string, motto: string, songs: string[] }) => Member}
 */
export function titleFile(slot, { stage, title, motto, songs }) {
  const songName = (/** @type {string} */ song) =>
    at(108, 0, text(song, { size: 13, face: 'italic', anchor: 'end' })) +
    at(118, 0, glint(5, GOLD));
  const sprites = [
    sprite(
      'stage_title',
      320,
      52,
      at(0, -5, text(title, { size: 34, edge: 4 })),
      at(0, 21, rule(280)),
    ),
    sprite(
      'stage_number',
      160,
      18,
      text(stage.toUpperCase(), { size: 13, fill: GOLD, spacing: 4, edge: 3 }),
    ),
    sprite('stage_motto', 320, 20, text(motto, { size: 14, face: 'italic', edge: 3 })),
    ...series('song', [250, 18], songs, songName),
  ];
  return anmFile(
    `stg${slot}txt.anm`,
    [{ kind: 'flat', sprites }],
    include('stages/kit.anm.txt'),
    'title_scripts',
  );
}

/**
 * What spell cards are fought over, as effNAME.anm: a drifting tile and a turning crest. Slots 6, 7
 * and 8 give two, the midboss's first. A tile is 128 by 128.
 * @type {(name: string, ...backdrops: { tile: string, colour: string, petals: number }[]) => Member}
 */
export const cardBackdropFile = (name, ...backdrops) =>
  anmFile(
    `eff${name}.anm`,
    backdrops.flatMap(({ tile, colour, petals }, i) => [
      { kind: 'opaque', repeat: [3, 4], sprites: [sprite(`tile_${i}`, 128, 128, tile)] },
      { kind: 'flat', sprites: [sprite(`crest_${i}`, 256, 256, crest(127, petals, colour))] },
    ]),
    include('stages/kit.anm.txt'),
    ...backdrops.map((_, i) => `backdrop_scripts tile_${i}, crest_${i}`),
  );
