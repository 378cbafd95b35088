// The free game's scripts, cut down to the retail sizes and given the retail files' oddities.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';

import { tool } from '../../e2e/support/folders.js';
import { joined, padded } from './bytes.mjs';

// What a script of each kind can do without: Easy's instructions, scenery, shots and lines.
const SPARE_LINES = { ecl: /^\s*\[E\] (?!iset)/, std: /^\s*place /, sht: /^\s*shot /, msg: /^\s*(say|speaker) / };

// A variable id stored as a float, a literal as a destination, and an item of type -1.
const ODD_ENEMY = `
sub odd_enemy {
    interpolate $f0, 30, 0, 0, 0, 100, 0, 0
    iset 7, 9
    item -1
+60:
    delete
}
timeline {
+30:
    spawn odd_enemy, 192, 100, 10, -2, 0
}`;

const THREE_LINES = 'speaker 0, -2; say "One."; say "Two."; say "Three."; wait 60';

const ODDITIES = {
  'ecldata1.ecl': (text) => text + ODD_ENEMY,
  'msg1a.dat': (text) =>
    `${text.replace(/^\s*speaker /m, `${THREE_LINES}\n$&`).replace(/^\s*halt$/m, '$&\n0: end')}
     dialogue shared = dialogue0`,
  // The original's spell practice names two tracks that do not exist.
  'stage1_s.std': (text) => text.replace('th08_03', 'th08_02'),
  'stage5_s.std': (text) => text.replace('th08_12', 'th08_13_b'),
};

/** Keeps an even share of the spare lines. */
function thinned(text, spare, share) {
  let seen = 0;
  const kept = (line) => !spare.test(line) || (seen++ * share) % 1 < share;
  return text.split('\n').filter(kept).join('\n');
}

export function scriptFile(name, file, size, scratch) {
  const kind = extname(name).slice(1).replace('dat', 'msg');
  const [source, built] = [join(scratch, 'script.txt'), join(scratch, 'script')];
  if (file.length > size || ODDITIES[name]) {
    writeFileSync(built, file);
    const plain = tool('disasm', '--kind', kind, built);
    const text = ODDITIES[name]?.(plain) ?? plain;
    assert.ok(!ODDITIES[name] || text !== plain, `${name} has no place for its oddity`);
    for (const share of [1, 0.75, 0.5, 0.25, 0.125, 0]) {
      writeFileSync(source, thinned(text, SPARE_LINES[kind], share));
      tool('asm', '--kind', kind, source, built);
      file = readFileSync(built);
      if (file.length <= size) break;
    }
  }
  return padded(file, size, kind === 'std' ? 0xff : 0);
}

/** Arguments end in NULs, names carry folders, and the staff roll's first line is never run. */
export function endingFile(name, size) {
  const team = name.slice(0, 5);
  const lines = name.startsWith('staff')
    ? ['@z', '@bdata/end/staff00.jpg\0', '@mbgm/th08_17.mid\0', '@w120\x0060\0', '@z']
    : [`@bdata/end/${team}.jpg\0`, '@mbgm/th08_16.mid\0', 'The end.\0', '@Fdata/staff00.end\0'];
  return padded(joined(`${lines.join('\r\n')}\r\n`), size, 0);
}
