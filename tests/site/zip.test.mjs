// The saves' zip is read in JavaScript, where libFuzzer cannot go, so it gets seeded damage.
import { zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { constants, deflateRawSync } from 'node:zlib';
import { Problem } from '../../pwa/launcher/problem.js';
import { packSaves, unpackSaves } from '../../pwa/launcher/saves/zip.js';

const MUTANTS = 1000;
const MIB = 2 ** 20;

const unpack = (zip) => unpackSaves(new File([zip], 'saves.zip'));

test('a damaged zip is refused with a cause, or gives only files that it held', async () => {
  const saves = new Map([
    ['settings.txt', new TextEncoder().encode('version = 1\n')],
    ['th08/score.dat', Uint8Array.from({ length: 600 }, (_, at) => (at * at) >> 5)],
    ['free/replay/th8_01.rpy', new Uint8Array(300).fill(7)],
  ]);
  const sound = await packSaves(saves);
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 0x7fffffff) % below;
  const outcomes = new Set();
  for (let mutant = 0; mutant < MUTANTS; mutant++) {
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
function bomb(size) {
  const zeros = deflateRawSync(Buffer.alloc(MIB), { finishFlush: constants.Z_FULL_FLUSH });
  const stream = Buffer.concat([...Array(4000).fill(zeros), deflateRawSync('')]);
  const zip = Buffer.from(zipSync({ 'th08/score.dat': stream }, { level: 0 }));
  const [DEFLATED, entry] = [8, zip.lastIndexOf('PK\x01\x02')];
  zip.writeUInt16LE(DEFLATED, entry + 10);
  zip.writeUInt32LE(size, entry + 24);
  return zip;
}

for (const [size, key] of [
  [4000 * MIB, 'zipTooLarge'],
  [100, 'zipNotOurs'],
]) {
  test(`a bomb that claims ${size} bytes is refused within a second`, async () => {
    const zip = bomb(size);
    const before = process.cpuUsage();
    await assert.rejects(unpack(zip), { key });
    assert.ok(process.cpuUsage(before).user < 1e6);
  });
}
