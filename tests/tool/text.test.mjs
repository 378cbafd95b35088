import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { root } from '../conformance/scenarios.mjs';
import { fails, folderOf, succeeds, thtk } from './tool.mjs';

const members = folderOf();
succeeds('archive', 'extract', join(thtk, 'open.dat'), members);

function assembled(name, text, ...options) {
  const folder = folderOf({ [`${name}.txt`]: text });
  succeeds('asm', join(folder, `${name}.txt`), join(folder, name), ...options);
  return readFileSync(join(folder, name));
}

for (const name of ['allops.ecl', 'allops.anm', 'allops.std', 'allops.msg'])
  test(`thtk's ${name} survives disasm and asm`, () => {
    const path = join(members, name);
    assert.deepEqual(assembled(name, succeeds('disasm', path)), readFileSync(path));
  });

test('textures go to PNG and back, and match those that thtk made from the same pictures', () => {
  const path = join(members, 'allops.anm');
  const pictures = join(folderOf(), 'new');
  const text = succeeds('disasm', path, '--textures', pictures);
  assert.equal(readdirSync(pictures).length, 6);
  assert.deepEqual(assembled('a.anm', text), readFileSync(path));
  // In the 16-bit formats thtk drops the low bits, where we round.
  const fromOriginals = text.replace(/^texture ".*\.(\d)\.png"(?=, format = argb8888)/gm, 'texture "tex$1.png"');
  assert.notEqual(fromOriginals, text);
  assert.deepEqual(assembled('a.anm', fromOriginals, '-I', thtk), readFileSync(path));
});

test('includes, definitions and dependencies', () => {
  const folder = folderOf({
    'main.txt': 'include "parts/a.txt"; include "parts/../parts/a.txt"; sub { wait A + B + C + D }',
    'parts/a.txt': 'include "b.txt"; include "c.txt"; const A = 1',
    'parts/b.txt': 'const B = 20',
    'library/b.txt': 'const B = 9999',
    'library/c.txt': 'const C = 300',
  });
  const [source, out, deps] = ['main.txt', 'out.ecl', 'out.d'].map((name) => join(folder, name));
  succeeds('asm', source, out, '-I', join(folder, 'library'), '-D', 'D=4*1000', '--deps', deps);
  assert.match(succeeds('disasm', out), /wait 4321/);
  assert.match(readFileSync(deps, 'utf8'), /th08\\ .*out\.ecl: .*main\.txt .*a\.txt .*parts\/b\.txt .*c\.txt\n$/);
});

test('an error names its line and loses nothing', () => {
  const folder = folderOf({ 'a.ecl.txt': 'sub {\n  wait soon\n}', 'a.ecl': 'old' });
  const [source, out] = [join(folder, 'a.ecl.txt'), join(folder, 'a.ecl')];
  fails(1, /a\.ecl\.txt:2: soon is not defined/, 'asm', source, out);
  fails(2, /source itself/, 'asm', source, source);
  fails(1, /a\.ecl: not an enemy script/, 'disasm', out);
  assert.equal(readFileSync(out, 'utf8'), 'old');
});

test('disasm warns when its text would not give the same bytes', () => {
  const path = join(folderOf(), 'a.sht');
  writeFileSync(path, Buffer.concat([assembled('a.sht', 'player; level below 9 { }'), Buffer.from('junk')]));
  fails(0, /warning: its text does not assemble to the very same bytes/, 'disasm', path);
});

test('docs/making-games/opcodes.md is current: run `th08-tool opcodes > docs/making-games/opcodes.md`', () => {
  assert.equal(readFileSync(join(root, 'docs/making-games/opcodes.md'), 'utf8'), succeeds('opcodes'));
});
