// Linux writes CP932 with iconv, and Wasm with iconv-lite. They must agree.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { root, runTool, toolPath } from '../conformance/scenarios.mjs';
import { folderOf } from './tool.mjs';

const WASM_TOOL = join(root, 'build/web/th08-tool.js');

function assemble(tool, lines) {
  const source = `dialogue all {\n${lines.map((line) => `say "${line}"\n`).join('')}}\n`;
  const folder = folderOf({ 'source.txt': source });
  const output = join(folder, 'all.msg');
  const { status, stderr } = runTool(['asm', join(folder, 'source.txt'), output], tool);
  return status === 0 ? readFileSync(output) : stderr;
}

/** Every character past ASCII that iconv can write, found by letting it drop the others. */
function writableCharacters() {
  const all = Array.from({ length: 0xff80 }, (_, at) => String.fromCharCode(0x80 + at)).filter(
    (character) => character.isWellFormed(),
  );
  const { stdout } = spawnSync('iconv', ['-c', '-f', 'UTF-8', '-t', 'CP932'], {
    input: all.join('\n'),
  });
  const written = stdout.toString('latin1').split('\n');
  return all.filter((_, at) => written[at]);
}

test('every character gets the same code on both targets', () => {
  const characters = writableCharacters();
  assert.ok(characters.length > 9000);
  const lines = characters.join('').match(/.{1,20}/gs);
  const native = assemble(toolPath, lines);
  assert.ok(native.length > 2 * 9000, String(native));
  assert.deepEqual(assemble(WASM_TOOL, lines), native);
});

for (const character of ['é', '한', '😀', '\uFEFF', '\uFFFD'])
  test(`U+${character.codePointAt(0).toString(16)} is refused on both targets`, () => {
    for (const tool of [toolPath, WASM_TOOL])
      assert.match(assemble(tool, [character]), /a character that CP932 lacks/);
  });
