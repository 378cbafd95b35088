import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { FREE_GAME, SITE_FILES } from '../../scripts/site/allowlist.mjs';
import { checkSite, checkTrackedFiles } from '../../scripts/site/provenance.mjs';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

function folderWith(context, files) {
  const folder = mkdtempSync(join(tmpdir(), 'th08-gate-'));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, 'latin1');
  }
  return folder;
}

function siteWith(context, changes = {}) {
  const files = Object.fromEntries(SITE_FILES.map((name) => [name, 'text']));
  return folderWith(context, {
    ...files,
    [FREE_GAME]: 'PBGZ ours',
    'th08-web.wasm': '\0asm',
    ...changes,
  });
}

function repositoryWith(context, files) {
  const folder = folderWith(context, files);
  execFileSync('git', ['init', '--quiet'], { cwd: folder });
  execFileSync('git', ['add', '.'], { cwd: folder });
  return folder;
}

test('a site with exactly the listed files passes', (context) => {
  assert.deepEqual(checkSite(siteWith(context)), []);
});

test('unlisted files and folders fail, hidden ones too', (context) => {
  const site = siteWith(context, { '.hidden': '', 'data/th08.dat': '' });
  assert.deepEqual(checkSite(site), [
    '.hidden is not on the allowlist',
    'data is not on the allowlist',
  ]);
});

test('a missing or symlinked file fails', (context) => {
  const site = siteWith(context);
  rmSync(join(site, '_headers'));
  rmSync(join(site, 'index.html'));
  symlinkSync('th08-web.html', join(site, 'index.html'));
  assert.deepEqual(checkSite(site), ['index.html is a symbolic link', '_headers is missing']);
});

test('game data cannot hide under a listed name', (context) => {
  const site = siteWith(context, { [FREE_GAME]: 'PBGZ retail', 'sw.js': 'ZWAV' });
  assert.deepEqual(checkSite(site, [sha256('PBGZ retail')]), [
    `${FREE_GAME} is a retail file`,
    'sw.js is a game archive',
  ]);
});

test('tracked executables and archives fail under any name', (context) => {
  const repository = repositoryWith(context, {
    'a.txt': 'MZ\x90\0',
    'b.c': '\x7fELF',
    'c.bin': '\0asm',
    'docs/東方 1.png': 'PBGZ',
    'run.sh': '#!/bin/sh',
    'tests/music.bin': 'ZWAV',
  });
  writeFileSync(join(repository, 'untracked.dat'), 'PBGZ');
  assert.deepEqual(checkTrackedFiles(repository), [
    'a.txt is an executable',
    'b.c is an executable',
    'c.bin is an executable',
    'docs/東方 1.png is a game archive',
    'tests/music.bin is a game archive',
  ]);
});

test('a listed fixture may be an archive, but not a retail one', (context) => {
  const repository = repositoryWith(context, { 'tests/data/thtk/open.dat': 'PBGZ' });
  assert.deepEqual(checkTrackedFiles(repository), []);
  assert.deepEqual(checkTrackedFiles(repository, [sha256('PBGZ')]), [
    'tests/data/thtk/open.dat is a retail file',
  ]);
});

test('the command exits with 1 and names the file', (context) => {
  const gate = fileURLToPath(new URL('../../scripts/check-provenance.mjs', import.meta.url));
  const result = spawnSync(process.execPath, [gate, siteWith(context, { 'extra.js': '' })]);
  assert.equal(result.status, 1);
  assert.match(String(result.stderr), /site: extra\.js is not on the allowlist/);
});
