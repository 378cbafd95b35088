// The saves' zip is read in JavaScript, where libFuzzer cannot go, so it gets seeded damage.
import { zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { constants, deflateRawSync } from 'node:zlib';
import { Problem } from '../../pwa/launcher/problem.js';
import { openSavesZip } from '../../pwa/launcher/saves/zip-reader.js';
import { packSaves, partsOf } from '../../pwa/launcher/saves/zip-writer.js';

const MUTANTS = 1000;
const MIB = 2 ** 20;

async function unpack(zip) {
  const opened = await openSavesZip(new File([zip], 'saves.zip'));
  const files = new Map();
  for (const [path, read] of opened.files) files.set(path, await read());
  return { ...opened, files };
}

const saves = new Map([
  ['settings.txt', new TextEncoder().encode('version = 1\n')],
  ['th08/score.dat', Uint8Array.from({ length: 600 }, (_, at) => (at * at) >> 5)],
  ['free/replay/ゲーム.rpy', new Uint8Array(300).fill(7)],
]);
const RELEASED = readFileSync(new URL('../data/saves-version-1.zip', import.meta.url));

test('a zip that the first release wrote gives every file', async () => {
  assert.deepEqual(await unpack(RELEASED), { files: saves, leftOut: [], language: undefined });
});

test('too many files for one zip go on in others, each of which opens by itself', async () => {
  const restored = [];
  for (const part of partsOf([...saves], 2))
    restored.push([...(await unpack(await packSaves(part))).files]);
  assert.deepEqual(restored, [[...saves].slice(0, 2), [...saves].slice(2)]);
  const sizes = (count) => partsOf(new Array(count).fill(0)).map(({ length }) => length);
  assert.deepEqual([0, 65_000, 65_001].map(sizes), [[0], [65_000], [65_000, 1]]);
});

test('whatever is exported comes back, with the language', async () => {
  const odd = [
    '._hidden.rpy',
    'back\\slash.rpy',
    'Case.rpy',
    'case.rpy',
    `${'長'.repeat(251)}.rpy`,
  ];
  const files = new Map([
    ...saves,
    ...odd.map((name, at) => [`th08/replay/${name}`, new Uint8Array(at)]),
    ['th08/snapshot/largest.bmp', new Uint8Array(32 * MIB)],
  ]);
  assert.deepEqual(await unpack(await packSaves(files, 'ja')), {
    files,
    leftOut: [],
    language: 'ja',
  });
});

test('a damaged zip is refused with a cause, or gives only files that it held', async () => {
  const sounds = [new Uint8Array(await (await packSaves(saves)).arrayBuffer()), RELEASED];
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 0x7fffffff) % below;
  const outcomes = new Set();
  for (let mutant = 0; mutant < MUTANTS; mutant++) {
    const sound = Uint8Array.from(sounds[mutant % 3 ? 0 : 1]);
    const zip = sound.slice(0, mutant % 10 ? undefined : random(sound.length) + 1);
    zip[random(zip.length)] = random(256);
    const result = await unpack(zip).catch((error) => error);
    assert.ok(result.files || result instanceof Problem, `mutant ${mutant}: ${result.stack}`);
    outcomes.add(result.key ?? 'read');
    for (const [path, bytes] of result.files ?? []) {
      const whole = [...saves.values()].some((saved) => Buffer.compare(saved, bytes) === 0);
      assert.ok(whole, `mutant ${mutant}: ${path}`);
    }
  }
  for (const outcome of ['read', 'zipDamaged', 'zipFileChanged', 'zipNotOurs']) {
    assert.ok(outcomes.has(outcome), outcome);
  }
});

/** One file of four gigabytes of zeros, which the zip's table gives as `size` bytes. */
function bomb(size, name) {
  const zeros = deflateRawSync(Buffer.alloc(MIB), { finishFlush: constants.Z_FULL_FLUSH });
  const stream = Buffer.concat([...Array(4000).fill(zeros), deflateRawSync('')]);
  const zip = Buffer.from(zipSync({ [name]: stream }, { level: 0 }));
  const [DEFLATED, entry] = [8, zip.lastIndexOf('PK\x01\x02')];
  zip.writeUInt16LE(DEFLATED, entry + 10);
  zip.writeUInt32LE(size, entry + 24);
  return zip;
}

/** Files that each keep within the limit, and together do not. */
function bombs() {
  const names = Array.from({ length: 17 }, (_, at) => `th08/replay/${at}.rpy`);
  const zip = Buffer.from(
    zipSync(Object.fromEntries(names.map((name) => [name, new Uint8Array(1)]))),
  );
  for (let entry = 0; (entry = zip.indexOf('PK\x01\x02', entry + 1)) > 0;) {
    zip.writeUInt32LE(32 * MIB, entry + 24);
  }
  return zip;
}

for (const [what, make, key] of [
  ['that gives its size', () => bomb(4000 * MIB, 'th08/score.dat'), 'zipTooLarge'],
  ['that hides its size', () => bomb(100, 'th08/score.dat'), 'zipNotOurs'],
  ['in place of the manifest', () => bomb(5 * MIB, 'th08-web-saves.json'), 'zipDamaged'],
  ['in many files', bombs, 'zipTooLarge'],
]) {
  test(`a bomb ${what} is refused within a second`, async () => {
    const zip = make();
    const before = process.cpuUsage();
    await assert.rejects(unpack(zip), { key });
    assert.ok(process.cpuUsage(before).user < 1e6);
  });
}
