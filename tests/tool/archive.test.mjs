import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { fails, folderOf, succeeds, thtk } from './tool.mjs';

const { archives } = JSON.parse(readFileSync(join(thtk, 'manifest.json'), 'utf8'));
const open = join(thtk, 'open.dat');
const sha256 = (path) => createHash('sha256').update(readFileSync(path)).digest('hex');

function extracted(archive) {
  const folder = join(folderOf(), 'new/members');
  succeeds('archive', 'extract', archive, folder);
  return folder;
}

function assertMembersOfOpen(folder) {
  assert.equal(readdirSync(folder).length, archives['open.dat'].length);
  for (const member of archives['open.dat'])
    assert.equal(sha256(join(folder, member.name)), member.sha256, member.name);
}

// Our writer refuses bad names, so this spells an archive out: one member, "x", under each name.
function archiveNaming(names) {
  const literals = (bytes) => {
    const bits = [...bytes].map((byte) => (256 + byte).toString(2)).join('') + '0'.repeat(24);
    return Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  };
  const encrypted = (plain, key, step) =>
    plain.map((_, i) => plain[plain.length - 1 - ((2 * i) % plain.length) - (2 * i >= plain.length)] ^ (key + i * step));
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const member = literals(Buffer.from('x'));
  const table = Buffer.concat(names.flatMap((name) => [Buffer.from(`${name}\0`), words(16, 1, 0)]));
  const packed = Buffer.concat([literals(table), Buffer.alloc(128)]).subarray(0, 128);
  const header = words(names.length + 123456, 16 + member.length + 345678, table.length + 567891);
  return Buffer.concat([Buffer.from('PBGZ'), encrypted(header, 0x1b, 0x37), member, encrypted(packed, 0x3e, 0x9b)]);
}

test("every member of thtk's archive is listed, and extracts to its hash", () => {
  const rows = archives['open.dat'].map(({ name, size }) => `${name}\t${size}\n`);
  assert.equal(succeeds('archive', 'list', open), rows.join(''));
  assertMembersOfOpen(extracted(open));
});

test('dialogue is decrypted as far as the game does, not as far as thtk does', () => {
  const [member] = archives['disputed-msg-limit.dat'];
  const path = join(extracted(join(thtk, 'disputed-msg-limit.dat')), member.name);
  assert.equal(readFileSync(path).length, member.size);
  assert.notEqual(sha256(path), member.sha256);
});

test('packing keeps every member, and gives the same bytes each time', () => {
  const folder = extracted(open);
  const packed = join(folder, 'packed.dat');
  succeeds('archive', 'pack', folder, packed);
  const first = sha256(packed);
  succeeds('archive', 'pack', folder, packed);
  assert.equal(sha256(packed), first);
  assertMembersOfOpen(extracted(packed));
});

test('a failed pack leaves the old archive', () => {
  const old = join(folderOf({ 'th08.dat': 'old' }), 'th08.dat');
  fails(1, /sub is a folder/, 'archive', 'pack', folderOf({ a: '', 'sub/b': '' }), old);
  fails(1, /Two members are named/, 'archive', 'pack', folderOf({ a: '', A: '' }), old);
  fails(1, /no files to pack/, 'archive', 'pack', folderOf({ '.hidden': '' }), old);
  assert.equal(readFileSync(old, 'utf8'), 'old');
});

test('member names cannot leave the folder', () => {
  const folder = folderOf({ 'bad.dat': archiveNaming(['../up', '..', 'a\\b', 'link', '\x1b[2J']), kept: 'kept', 'out/.keep': '' });
  symlinkSync(join(folder, 'kept'), join(folder, 'out/link'));
  const report = fails(1, /Member 1 is left out/, 'archive', 'extract', join(folder, 'bad.dat'), join(folder, 'out'));
  assert.equal(report.match(/left out/g).length, 4);
  assert.deepEqual(readdirSync(folder).sort(), ['bad.dat', 'kept', 'out']);
  assert.equal(readFileSync(join(folder, 'kept'), 'utf8'), 'kept');
  assert.equal(readFileSync(join(folder, 'out/link'), 'utf8'), 'x');
  assert.match(succeeds('archive', 'list', join(folder, 'bad.dat')), /^\?\[2J\t1$/m);
});

test('a huge file is refused unread, and named when it can be', () => {
  for (const [cause, start] of [
    [/limit of 192 MiB/, 'PBGZ'],
    [/music file/, 'ZWAV'],
  ]) {
    const path = join(folderOf({ 'th08.dat': start }), 'th08.dat');
    truncateSync(path, 450e6);
    fails(1, cause, 'archive', 'list', path);
  }
});
