/** The four teams: sprites, shot tables, portraits and the veil behind the results. */
import { PORTRAIT_HEIGHT, PORTRAIT_WIDTH, portrait } from '../art/figures.js';
import { mask } from '../art/masks.js';
import { INK, at, faded, rect, scaled } from '../art/svg.js';
import { sprite } from '../tools/atlas.js';
import { anmFile, include, scriptFile } from '../tools/members.js';
import { TEAMS, teamPages } from './team-art.js';

/** @typedef {import('../art/figures.js').Character} Character */
/** @typedef {import('../tools/members.js').Member} Member */

/** @type {(character: Character, kind: string) => string} */
const sourceOf = ({ name }, kind) => include(`teams/${name.toLowerCase()}.${kind}.txt`);

/** @type {(code: string, character: Character, x: number) => Member} */
const faceFile = (code, character, x) =>
  anmFile(
    `face_${code}00.anm`,
    [
      {
        kind: 'flat',
        sprites: [sprite('portrait', PORTRAIT_WIDTH, PORTRAIT_HEIGHT, portrait(character))],
      },
    ],
    include('include/portraits.txt'),
    'script { cut_in 140, 420, 170 }',
    `script { speaking ${x}, -26 }`,
  );

/**
 * The veil that the stage's results are written on, with the players' masks as a watermark.
 * @type {(name: string, ...characters: Character[]) => Member}
 */
function veilFile(name, ...characters) {
  const masks = characters.map((one, i) =>
    at(44 * i - 22 * (characters.length - 1), 8, scaled(0.55, mask(one.mask, one.accent))),
  );
  const veil = sprite('veil', 96, 112, rect(-48, -56, 96, 112, INK), faded(0.16, ...masks));
  return anmFile(
    name,
    [{ kind: 'opaque', sprites: [veil] }],
    // It must neither stop, which would remove it, nor halt, which would hide the scenery.
    'script { show_at veil, FIELD_X, FIELD_Y; scale 4, 4; fade_in 40, 190; forever { +600: } }',
  );
}

/** @type {Member[]} */
export default TEAMS.flatMap((team, index) => {
  const { lamplighter, shade, portraits } = team;
  return [
    anmFile(`player0${index}.anm`, teamPages(team), sourceOf(lamplighter, 'anm')),
    scriptFile(`ply0${index}a.sht`, sourceOf(lamplighter, 'sht')),
    scriptFile(`ply0${index}as.sht`, sourceOf(shade, 'sht')),
    faceFile(portraits[0], lamplighter, 164),
    faceFile(portraits[1], shade, 112),
    veilFile(`loading0${index}.anm`, lamplighter, shade),
    veilFile(`loading0${index}h.anm`, lamplighter),
    veilFile(`loading0${index}a.anm`, shade),
  ];
});
