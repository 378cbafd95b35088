/** The last six Last Words, in which a lamplighter or a shade is the boss. */
import { PORTRAIT_HEIGHT, PORTRAIT_WIDTH, bossFigure, portrait } from '../../art/figures.js';
import { crest, scales } from '../../art/motifs.js';
import { darker } from '../../art/svg.js';
import { CAST } from '../../cast.js';
import { series, sprite } from '../../tools/atlas.js';
import { anmFile, include, scriptFile } from '../../tools/members.js';

const KIT = include('stages/kit.anm.txt');

// In the order of their cards. The engine names each one's members by `code`, and her portrait by `face`.
const GUESTS = [
  { guest: CAST.pin, code: 'sk', face: 'sk', petals: 12 },
  { guest: CAST.sorrel, code: 'ym', face: 'ym', petals: 6 },
  { guest: CAST.tallow, code: 'al', face: 'al', petals: 5 },
  { guest: CAST.vesper, code: 'rm', face: 'rs', petals: 9 },
  { guest: CAST.brine, code: 'yy', face: 'yy', petals: 14 },
  { guest: CAST.umber, code: 'yk', face: 'yk', petals: 4 },
];

// Each is seen in one card only, so her pictures have fewer texels than a stage's boss gets.
export default GUESTS.flatMap(({ guest, code, face, petals }) => {
  const frames = series('frame', [96, 96], [0.75, 0, 0.25], (phase) => bossFigure(guest, phase));
  const tile = scales(64, 64, 16, darker(guest.cloak, 0.88), darker(guest.cloak, 0.7));
  return [
    scriptFile(
      `ecldata_${code}.ecl`,
      'const PRACTICE = true',
      `import "stgenm_${code}.anm.txt" as cast`,
      include('include/enemies.txt'),
      include(`stages/guests/${guest.name.toLowerCase()}.txt`),
      include('stages/guests/practice.ecl.txt'),
    ),
    anmFile(
      `stgenm_${code}.anm`,
      [{ kind: 'flat', sprites: frames }],
      KIT,
      'boss_poses "guest", frame',
    ),
    anmFile(
      `eff09${code}.anm`,
      [
        { kind: 'opaque', repeat: [6, 8], sprites: [sprite('tile', 64, 64, tile)] },
        {
          kind: 'flat',
          density: 0.5,
          sprites: [sprite('wheel', 256, 256, crest(127, petals, darker(guest.accent, 0.55)))],
        },
      ],
      KIT,
      'backdrop_scripts tile, wheel',
    ),
    anmFile(
      `face_${face}sp.anm`,
      [
        {
          kind: 'flat',
          density: 0.75,
          sprites: [sprite('portrait', PORTRAIT_WIDTH, PORTRAIT_HEIGHT, portrait(guest))],
        },
      ],
      KIT,
      'script { flip_x; cut_in 308, 100, 380 }',
    ),
  ];
});
