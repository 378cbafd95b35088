// Input past each stated limit is refused within a second of processor time and 256 MiB, by the
// optimised programs.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { crc32, deflateRawSync, constants } from 'node:zlib';

import { root } from '../conformance/scenarios.mjs';
import { folderOf, succeeds } from './tool.mjs';

const MIB = 2 ** 20;

function refuses(cause, program, ...args) {
  const { status, stdout, stderr } = spawnSync(
    '/usr/bin/time',
    ['--format=%U %S %M', join(root, 'build/native', program), ...args],
    { encoding: 'utf8', env: {} },
  );
  assert.match(stdout + stderr, cause);
  assert.equal(status, 1);
  const [user, system, kibibytes] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  assert.ok(user + system < 1 && kibibytes < 256 * 1024, stderr);
}

function fileOf(name, contents, size) {
  const path = join(folderOf({ [name]: contents }), name);
  if (size) truncateSync(path, size);
  return path;
}

const assembling = (kind, source, size) => [
  'asm',
  fileOf(`a.${kind}.txt`, source, size),
  fileOf('out', ''),
];

test('files that are too large', () => {
  refuses(/192 MiB/, 'th08-tool', 'archive', 'list', fileOf('a.dat', 'PBGZ', 192 * MIB + 1));
  refuses(/32 MiB/, 'th08-tool', 'replay', 'info', fileOf('a.rpy', 'T8RP', 32 * MIB + 1));
  refuses(/8 MiB/, 'th08-tool', 'score', 'info', fileOf('score.dat', '', 8 * MIB + 1));
  refuses(/64 MiB/, 'th08-tool', ...assembling('ecl', '', 64 * MIB + 1));
  refuses(
    /64 MiB/,
    'th08-tool',
    'archive',
    'pack',
    join(fileOf('a', '', 64 * MIB + 1), '..'),
    fileOf('out', ''),
  );
  refuses(/64 KiB/, 'th08', '--save-dir', join(fileOf('settings.txt', '', 64 * 1024 + 1), '..'));
});

test('sources that run away', () => {
  for (const [cause, source] of [
    [/64 deep/, 'macro m { m }; m'],
    [/65536 items/, 'for i in 0..70000 { }'],
    [/limit of/, 'const L = 0..60000; for i in L { for k in L { } }'],
    [/limit of/, 'macro m(s) { m s + s }; m "x"'],
    [/words/, '1 '.repeat(2_100_000)],
  ]) {
    refuses(cause, 'th08-tool', ...assembling('ecl', source));
  }
});

test('textures that are too large, or too many', () => {
  const anm = fileOf('a.anm', '');
  succeeds('asm', fileOf('a.anm.txt', 'blank 16, 16'), anm);
  const entry = readFileSync(anm);
  const [WIDTH, NEXT] = [12, 56];
  const changed = (offset, value) => {
    const copy = Buffer.from(entry);
    copy.writeUInt32LE(value, offset);
    return copy;
  };
  refuses(/4096/, 'th08-tool', 'disasm', fileOf('a.anm', changed(WIDTH, 4097)));
  const many = Buffer.concat([...Array(256).fill(changed(NEXT, entry.length)), entry]);
  refuses(/256 entries/, 'th08-tool', 'disasm', fileOf('a.anm', many));

  succeeds('asm', fileOf('a.anm.txt', 'blank 4096, 4096'), anm);
  const largest = readFileSync(anm);
  const linked = Buffer.from(largest);
  linked.writeUInt32LE(largest.length, NEXT);
  const ofLargest = (count) =>
    fileOf('a.anm', Buffer.concat([...Array(count - 1).fill(linked), largest]));
  succeeds('disasm', ofLargest(4));
  refuses(/67108864 pixels in all/, 'th08-tool', 'disasm', ofLargest(5));
});

test('a picture of one pixel that unpacks to two gigabytes', () => {
  const chunk = (name, contents) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(name), contents, Buffer.alloc(4)]);
    whole.writeUInt32BE(contents.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const zeros = deflateRawSync(Buffer.alloc(MIB), { finishFlush: constants.Z_FULL_FLUSH });
  const png = Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.from([0, 0, 0, 1, 0, 0, 0, 1, 8, 6, 0, 0, 0])),
    chunk(
      'IDAT',
      Buffer.concat([Buffer.from([0x78, 1]), ...Array(2000).fill(zeros), deflateRawSync('')]),
    ),
    chunk('IEND', Buffer.alloc(0)),
  ]);
  const archive = fileOf('th08.dat', '');
  succeeds('archive', 'pack', folderOf({ 'title00.png': png }), archive);
  refuses(/title00\.png.*not a whole PNG/, 'th08-tool', 'doctor', '--data', join(archive, '..'));
});
