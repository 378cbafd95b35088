// Starts from a small, sound game under the retail names, and plants one fault at a time.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { test } from 'node:test';

import { compactCorpus, runTool } from '../conformance/scenarios.mjs';
import { RETAIL_NAMES } from './retail-names.mjs';
import { fails, folderOf, succeeds, thtk } from './tool.mjs';

function assembled(kind, text) {
  const folder = folderOf({ source: text });
  succeeds('asm', '--kind', kind, join(folder, 'source'), join(folder, 'out'));
  return readFileSync(join(folder, 'out'));
}

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const PCM = words(0x20001, 44100, 176400, 0x100004);
const musicTable = (loopStart, loopEnd) =>
  bytes('th08_00.wav\0\0\0\0\0', words(16, 999999, loopStart, loopEnd), PCM, Buffer.alloc(4 + 17));
const MUSIC = bytes('ZWAV', words(1, 0x800, 0), Buffer.alloc(400));
const PICTURE = readFileSync(join(thtk, 'tex0.png'));

// With every oddity that retail files are known to have.
const SOUND = {
  '.anm': assembled('anm', `
    inline_texture 2, 2, argb4444, 1, 1; pixels "0000000000000000"; sprite = 0, 0, 1, 1, count = 3
    blank 8, 8; for i in 0..12 { script_id -7; script { a: sprite 2; loop 3, a } }`),
  '.ecl': assembled('ecl', `
    sub { interpolate 10016, 1, 0, 0, 0, 1, 0, 0; a: loop a, 3; on_death -1; item -1
          sprite $i0; stage_sprite 11; extra_sprite 0, -1; native_each_frame -1, 0; bullet_sounds -1, 7 }
    timeline { spawn 0, 0, 0, 1, -1, 0; dialogue 1 }`),
  '.dat': assembled('msg', `
    dialogue a { speaker 0, -2; say "1"; say "2"; say "3"; 9: halt; @0: end }; dialogue = a`),
  '.std': assembled('std', `
    music "bgm/th08_00.mid"; object { quad 11, 0, 0, 0 }; place 0, 0, 0, 0
    script { backdrop -1; forever { +1: } end_bytes "${'ff'.repeat(40)}" }`),
  '.sht': assembled('sht', 'player; level below 999 { shot 5, damage = 1 }'),
  '.end': bytes('@R\n@bdata/end/end00.jpg\0\n@mbgm/th08_16.mid\0\n@a0\x0011\x002\0\n@Fdata/staff00.end\0\n'),
  '.jpg': PICTURE,
  '.png': PICTURE,
  '.wav': bytes('RIFF', words(40), 'WAVEfmt ', words(16), PCM, 'data', words(4, 0)),
  '.mid': bytes('MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x04\0\xff\x2f\0'),
  '.rpy': readFileSync(join(compactCorpus, '01-idle-empty/input.rpy')),
  '.fmt': musicTable(0, 400),
  '.txt': '',
  '.ver': '',
};

// A member that is null is left out.
function gameWith(changes, music = MUSIC) {
  const members = { ...Object.fromEntries(RETAIL_NAMES.map((name) => [name, SOUND[extname(name)]])), ...changes };
  const game = folderOf(music ? { 'THBGM.dat': music } : {});
  const kept = Object.entries(members).filter(([, contents]) => contents !== null);
  succeeds('archive', 'pack', folderOf(Object.fromEntries(kept)), join(game, 'th08.dat'));
  return game;
}

test('a sound game under the retail names has no fault', () => {
  assert.equal(succeeds('doctor', '--data', gameWith({})), 'Checked 317 members: 0 faults, 0 notes.\n');
});

test('what the game can do without is no fault', () => {
  const game = gameWith({
    'phantasm.jpg': null, 'se_border.wav': null, 'ecldata_yk.ecl': null,
    'game.txt': 'version = 1\nprofile = test\n',
    'ecldata5.ecl': assembled('ecl', 'timeline { dialogue 10 }'),
    'result00.anm': assembled('anm', `blank 8, 8; sprite = 0, 0, 1, 1
      script { alpha 0; halt; interrupt 1; halt }; script { halt; interrupt 1; +9: sprite 0; halt }`),
  }, null);
  assert.match(succeeds('doctor', '--data', join(game, 'th08.dat')),
    /note: ecldata_yk\.ecl: is missing.*\nnote: thbgm\.dat: is missing, so the music will be MIDI\n.*0 faults, 2 notes/);
});

test('each line of game.txt that is not understood is named', () => {
  const text = 'Version = "1"\nprofile\u00A0= \'mine\'\nedition: 2\nTitle = My Game\nShot.3 = x\nshots.3 = x\n';
  const { status, stdout, stderr } = runTool(['doctor', '--data', gameWith({ 'game.txt': text })]);
  assert.equal(status, 1);
  assert.equal(stderr, 'fault: game.txt: line 3 is not `key = value`\n');
  assert.match(stdout, /^note: game\.txt: line 6 has the unknown key shots\.3\n.*1 fault, 1 note/);
});

const sub = (body) => assembled('ecl', `sub { ${body} }`);
const timeline = (body) => assembled('ecl', `timeline { ${body} }`);
const sprites = (body) => assembled('anm', `blank 8, 8; sprite = 0, 0, 1, 1; script { ${body} }`);
const shot = (fields) => assembled('sht', `player; level below 9 { shot damage = 1, ${fields} }`);
const dialogue = (body) => assembled('msg', `dialogue { ${body} }; dialogue { }`);

// Each has a member of its own, so that one run finds them all, and each exactly once.
const FAULTS = [
  ['stg7txt.anm', null, 'is missing, and is needed for play'],
  ['title00.png', null, 'is missing, and is needed for the menus'],
  ['se_graze.wav', null, 'is missing, and is needed for sound effects'],
  ['end03c.end', null, 'is missing, and is needed for the endings'],
  ['stgenm_yy.anm', null, 'is missing, and is needed for spell practice'],
  ['demorpy3.rpy', null, "is missing, and is needed for the title screen's demos"],
  ['ecldata1.ecl', sub('nop; raw 185'), 'sub 0, offset 0x58: there is no opcode 185'],
  ['ecldata1sp.ecl', sub('raw 63, "00000000"'), 'set_position is too short to hold its y'],
  ['ecldata2.ecl', sub('jump 4, time = 0'), 'the jump does not land on an instruction'],
  ['ecldata2sp.ecl', sub('nop; end_bytes ""'), "lies past the file's end"],
  ['ecldata3.ecl', sub('call 1'), 'there is no sub 1; the file has 1'],
  ['ecldata3sp.ecl', sub('wait 10101, extra_mask = 1'), 'there is no variable 10101'],
  ['ecldata4a.ecl', sub('native 32, 0'), 'there is no native routine 32'],
  ['ecldata4asp.ecl', sub('sprite 12'), 'there is no sprite script 12; enemy.anm has 12'],
  ['ecldata4b.ecl', sub('stage_sprite 12'), 'there is no sprite script 12; stg4benm.anm has 12'],
  ['ecldata4bsp.ecl', sub('stage_extra_sprite 0, 12'), 'there is no sprite script 12'],
  ['ecldata5.ecl', sub('fire_ring 21, 0, 1, 1, 1, 1, 0, 0, 0'), 'there is no bullet type 21'],
  ['ecldata5sp.ecl', sub('sound 46'), 'there is no sound 46'],
  ['ecldata6.ecl', sub('effect 66, 1, 0'), 'there is no effect type 66'],
  ['ecldata6sp.ecl', sub('spell_card 0, 222, 0, "", "", "", ""'), 'there is no spell card 222'],
  ['ecldata7.ecl', timeline('dialogue 10'), 'there is no dialogue 10; msg7a.dat has 2'],
  ['ecldata7sp.ecl', timeline('spawn 0, 0, 0, 1, 1, 1'), 'timeline 0, offset 0x48: there is no sub 0'],
  ['ecldata8.ecl', timeline('raw 17'), 'there is no opcode 17'],
  ['ecldata8sp.ecl', timeline('wait_boss 8'), 'there is no boss slot 8'],
  ['ecldata_al.ecl', 'junk', 'not an enemy script'],
  ['front.anm', sprites('sprite 1'), 'there is no sprite 1; the file has 1'],
  ['result00.anm', sprites('halt; interrupt 1; pos 1, 2, 0; halt'), 'it shows with no sprite'],
  ['loading00.anm', sprites('alpha 0; visible 1; +5: fade 255, 9; +9: sprite 0'), 'it shows with no sprite'],
  ['times.anm', sprites('raw 90'), 'there is no opcode 90'],
  ['ascii.anm', sprites('jump -8, time = 0'), 'the jump does not land'],
  ['text.anm', SOUND['.anm'].subarray(0, 40), 'cut short'],
  ['capture.anm', assembled('anm', 'blank 8, 8, name = "a.png"'), 'outside the archive'],
  ['stage1.std', assembled('std', 'object { quad 12, 0, 0, 0 }'), 'quad 0: there is no sprite script 12; stg1bg.anm'],
  ['stage2.std', assembled('std', 'place 0, 0, 0, 0'), 'there is no object 0'],
  ['stage3.std', assembled('std', 'script { jump 2, time = 0 }'), 'the jump does not land'],
  ['stage4b.std', assembled('std', 'script { backdrop 12 }'), 'there is no sprite script 12; stg4abg.anm'],
  ['stage5.std', assembled('std', 'script { raw 35 }'), 'there is no opcode 35'],
  ['stage6.std', 'junk', 'cut short'],
  ['msg1a.dat', dialogue('raw 23'), 'there is no opcode 23'],
  ['msg1b.dat', dialogue('speaker 4, 0'), 'there is no speaker 4'],
  ['msg1c.dat', dialogue('speaker 1, 3'), 'there is no portrait sprite 3; face_rs00.anm has 3'],
  ['msg1d.dat', dialogue('portrait_script 2, 12'), 'there is no portrait script 12; face_st01.anm'],
  ['msg2a.dat', dialogue('speaker_and_faces 0, -1, -1, 3, -1'), 'there is no portrait sprite 3; face_st02.anm'],
  ['msg2b.dat', 'junk', 'cut off'],
  ['ply00a.sht', shot('interval = 1, launch = 9'), 'shot 0: there is no launch 9'],
  ['ply01a.sht', shot('interval = 1, script = 2'), 'there is no sprite script 12; player01.anm'],
  ['ply02a.sht', shot('interval = 0'), 'its interval is 0'],
  ['ply03a.sht', 'junk', 'too short'],
  ['end00a.end', '@bgone.jpg\0\n@z\n', 'the picture that it names is not in the archive'],
  ['end00b.end', '@Fgone.end\0\n', 'the script that it names is not in the archive'],
  ['end00c.end', '@a0\x000\x003\0\n@z\n', 'there is no sprite 3; staff01.anm has 3'],
  ['result.jpg', PICTURE.subarray(0, 500), 'is not a whole PNG or JPEG'],
  ['se_ok00.wav', 'junk', ''],
  ['th08_20.mid', 'junk', ''],
  ['demorpy0.rpy', 'T7RP', 'Perfect Cherry Blossom'],
  ['thbgm.fmt', musicTable(400, 400), "track 0's loop is empty"],
];

test('planted faults', async (t) => {
  const report = fails(1, /fault/, 'doctor', '--data', gameWith(Object.fromEntries(FAULTS))).trimEnd().split('\n');
  for (const [name, , cause] of FAULTS)
    await t.test(`${name}: ${cause}`, () => {
      const found = report.filter((line) => line.startsWith(`fault: ${name}: `));
      assert.equal(found.length, 1, found.join('\n'));
      assert.ok(found[0].includes(cause), found[0]);
    });
  assert.equal(report.length, FAULTS.length, report.join('\n'));
});

test('faults of the folder as a whole', () => {
  const doctor = (cause, game) => fails(1, cause, 'doctor', '--data', game);
  doctor(/thbgm\.dat: is cut off: 1 of 1 tracks/, gameWith({}, MUSIC.subarray(0, 415)));
  doctor(/fault: thbgm\.dat/, gameWith({}, Buffer.alloc(416)));
  const sound = gameWith({});
  const beside = (files) => folderOf({ 'th08.dat': readFileSync(join(sound, 'th08.dat')), ...files });
  doctor(/^fault: thbgm\.dat: is empty\nfault: score\.dat: .*cut off.*\nfault: th08\.cfg: .*3 bytes.*\n$/,
    beside({ 'thbgm.dat': '', 'SCORE.DAT': 'short', 'th08.cfg': 'odd' }));
  doctor(/^fault: thbgm\.dat: .*another Touhou game\n$/, beside({ 'thbgm.dat': bytes('ZWAV', words(1, 0x700, 0)) }));
  doctor(/stage1\.std: track 0 has no MIDI file/, gameWith({ 'th08_00.mid': null }, null));
  doctor(/fault: game\.txt/, gameWith({ 'game.txt': 'profile = ../..' }));

  const damaged = join(gameWith({}), 'th08.dat');
  writeFileSync(damaged, readFileSync(damaged).fill(0, 40, 60));
  doctor(/fault: ascii\.anm: is damaged in the archive/, damaged);
});
