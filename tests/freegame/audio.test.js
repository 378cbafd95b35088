import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseMidi } from 'midi-file';
import { SOUNDS } from '../../freegame/common/sounds.js';
import { songToMidi } from '../../freegame/tools/song.js';
import { synthesise } from '../../freegame/tools/synth.js';

function eventsOf(lines) {
  let tick = 0;
  const { tracks } = parseMidi(songToMidi(['voice lead 73 100 64', ...lines].join('\n')));
  return tracks[0].map((event) => ({ ...event, tick: (tick += event.deltaTime) }));
}

const notesOf = (lines) =>
  eventsOf(lines)
    .filter(({ type }) => type === 'noteOn')
    .map(({ tick, noteNumber }) => [tick / 120, noteNumber]);

test('a length holds until the next, and rests take time', () => {
  const notes = notesOf(['section a', 'chords C', 'lead c4:2 f#4 r:8 bb3:4 # done', 'play loop a']);
  assert.deepEqual(notes, [
    [0, 60],
    [2, 66],
    [12, 58],
  ]);
});

test('a figure of chord tones repeats and follows the chords', () => {
  const notes = notesOf(['section a', 'chords Dm C,G', 'lead 2:8 4', 'play loop a']);
  assert.deepEqual(notes, [
    [0, 65],
    [8, 74],
    [16, 64],
    [24, 67],
  ]);
});

test('a section inherits parts, and can be transposed', () => {
  const song = [
    'section a',
    'chords C',
    'lead 1:16',
    'section b from a',
    'chords F',
    'play loop a b+2',
  ];
  assert.deepEqual(notesOf(song), [
    [0, 60],
    [16, 67],
  ]);
});

test('the loop starts after the intro, and ends with no note sounding', () => {
  const events = eventsOf(['section a', 'chords C', 'lead c4:16', 'play a loop a']);
  const marks = events.filter(({ controllerType }) => controllerType === 2 || controllerType === 4);
  assert.deepEqual(
    marks.map(({ tick }) => tick),
    [1920, 3840],
  );
  assert.ok(events.indexOf(marks[0]) < events.findLastIndex(({ type }) => type === 'noteOn'));
  assert.ok(events.indexOf(marks[1]) > events.findLastIndex(({ type }) => type === 'noteOff'));
});

test('mistakes in a song are named', () => {
  const section =
    (part, play = 'play loop a') =>
    () =>
      eventsOf(['section a', 'chords C X', part, play]);
  assert.throws(section('lead c4:15 | c4:16'), /bar 1 .* wrong length/);
  assert.throws(section('lead h4:16'), /"h4" is not a note/);
  assert.throws(section('lead 1:16'), /"X" is not a chord/);
  assert.throws(section('led c4:16'), /"led" is neither/);
  assert.throws(section('lead c4:16', 'play loop b'), /no section "b"/);
  assert.throws(section('lead c4:16', 'play a'), /needs the word "loop"/);
});

test('every sound is loud without clipping, and starts and ends in silence', () => {
  for (const [name, layers] of Object.entries(SOUNDS)) {
    const wav = synthesise(layers);
    const levels = [...wav.subarray(44)].map((sample) => Math.abs(sample - 128));
    assert.equal(wav.readUInt32LE(40), levels.length, name);
    assert.equal(Math.max(...levels), 112, name);
    assert.deepEqual([levels[0], levels.at(-1)], [0, 0], name);
  }
});
