/** Turns the song notation of docs/making-games/stages.md into a looping MIDI file. */
import { writeMidi } from 'midi-file';

/** @typedef {import('midi-file').MidiEvent} MidiEvent */
/** @typedef {{ channel: number, program: number, volume: number, pan: number, octave: number }} Voice */
/** @typedef {Map<string, string[]>} Section the words of each voice's part, and of `chords` */
/** @typedef {{ tempo: number, bar: number, voices: Map<string, Voice>, sections: Map<string, Section>, order: string[] }} Song */
/** @typedef {{ tick: number, event: MidiEvent }} Timed */

const TICKS_A_BEAT = 480;
const TICKS_A_STEP = TICKS_A_BEAT / 4;
const DRUM_CHANNEL = 9;
const CONTROLLER = { loopStart: 2, loopEnd: 4, volume: 7, pan: 10, reverb: 91 };

/** @type {Record<string, number>} */
const DRUMS = {
  kick: 36,
  stick: 37,
  snare: 38,
  hat: 42,
  low: 45,
  open: 46,
  high: 48,
  crash: 49,
  ride: 51,
  shake: 70,
  wood: 76,
};

/** @type {Record<string, number[]>} */
const CHORDS = { '': [0, 4, 7], m: [0, 3, 7], sus: [0, 5, 7], dim: [0, 3, 6] };

/** @type {(letter: string, accidental: string) => number} */
const semitone = (letter, accidental) =>
  'c d ef g a b'.indexOf(letter.toLowerCase()) +
  Number(accidental === '#') -
  Number(accidental === 'b');

/** @type {(word: string, chord: string, voice: Voice) => number} */
function pitchOf(word, chord, voice) {
  const note = /^([a-g])([#b]?)(\d)$/.exec(word);
  if (note) return semitone(note[1], note[2]) + 12 * (Number(note[3]) + 1);
  if (word in DRUMS) return DRUMS[word];
  if (!/^[1-9]$/.test(word)) throw new Error(`"${word}" is not a note, a chord tone or a drum`);
  const parts = /^([A-G])([#b]?)(m|sus|dim|)$/.exec(chord);
  if (!parts) throw new Error(`"${chord}" is not a chord`);
  const tone = Number(word) - 1;
  // Roots from G up drop an octave, which keeps an accompaniment in one register.
  const root = ((semitone(parts[1], parts[2]) + 5) % 12) - 5;
  return root + CHORDS[parts[3]][tone % 3] + 12 * (voice.octave + 1 + Math.floor(tone / 3));
}

/** @type {(text: string) => Song} */
function parse(text) {
  /** @type {Song} */
  const song = { tempo: 120, bar: 16, voices: new Map(), sections: new Map(), order: [] };
  /** @type {Section} */
  let section = new Map();
  let written = new Set();
  for (const line of text.split('\n')) {
    const [keyword, ...words] = line
      .replace(/(^|\s)#.*/, '')
      .trim()
      .split(/\s+/);
    if (keyword === 'tempo' || keyword === 'bar') song[keyword] = Number(words[0]);
    else if (keyword === 'play') song.order.push(...words);
    else if (keyword === 'voice') {
      const [program, volume, pan, octave] = words.slice(1).map(Number);
      const index = song.voices.size;
      const channel = words[1] === 'drums' ? DRUM_CHANNEL : index + Number(index >= DRUM_CHANNEL);
      song.voices.set(words[0], {
        channel,
        program: program || 0,
        volume,
        pan,
        octave: octave || 4,
      });
    } else if (keyword === 'section') {
      section = new Map(words[1] === 'from' ? sectionNamed(song, words[2]) : []);
      song.sections.set(words[0], section);
      written = new Set();
    } else if (keyword === 'chords' || song.voices.has(keyword)) {
      const before = written.has(keyword) ? (section.get(keyword) ?? []) : [];
      section.set(keyword, [...before, ...words, ...(keyword === 'chords' ? [] : ['|'])]);
      written.add(keyword);
    } else if (keyword) throw new Error(`"${keyword}" is neither a keyword nor a voice`);
  }
  return song;
}

/** @type {(song: Song, name: string) => Section} */
function sectionNamed(song, name) {
  const section = song.sections.get(name);
  if (!section) throw new Error(`there is no section "${name}"`);
  return section;
}

/**
 * One voice's notes through one section. A part shorter than its section repeats.
 * @type {(words: string[], chords: string[], bar: number, voice: Voice) => { step: number, length: number, pitch: number }[]}
 */
function notesOf(words, chords, bar, voice) {
  const notes = [];
  const end = chords.length * bar;
  let [step, length] = [0, 4];
  if (words.every((word) => word === '|')) return [];
  for (let i = 0; step < end; i++) {
    const word = words[i % words.length];
    if (word === '|') {
      if (step % bar)
        throw new Error(
          `bar ${Math.ceil(step / bar)} of "${words.slice(0, 4).join(' ')}…" has the wrong length`,
        );
      continue;
    }
    const [pitches, newLength] = word.split(':');
    if (newLength) length = Number(newLength);
    if (!(length > 0)) throw new Error(`"${word}" has no length`);
    const inBar = chords[Math.floor(step / bar)].split(',');
    const chord = inBar[Math.floor(((step % bar) * inBar.length) / bar)];
    for (const name of pitches === 'r' ? [] : pitches.split('+')) {
      notes.push({
        step,
        length: Math.min(length, end - step),
        pitch: pitchOf(name, chord, voice),
      });
    }
    step += length;
  }
  return notes;
}

/** @type {(tick: number, channel: number, controllerType: number, value: number) => Timed} */
const control = (tick, channel, controllerType, value) => ({
  tick,
  event: { deltaTime: 0, type: 'controller', channel, controllerType, value },
});

/** @type {(song: Song, section: Section, start: number, shift: number) => Timed[]} */
const sectionEvents = (song, section, start, shift) =>
  [...song.voices].flatMap(([name, voice]) =>
    notesOf(section.get(name) ?? [], section.get('chords') ?? [], song.bar, voice).flatMap(
      ({ step, length, pitch }) => {
        const { channel } = voice;
        const note = {
          deltaTime: 0,
          channel,
          noteNumber: channel === DRUM_CHANNEL ? pitch : pitch + shift,
        };
        const tick = start + step * TICKS_A_STEP;
        const velocity = step % 4 ? 82 : 98;
        return [
          { tick, event: { ...note, type: 'noteOn', velocity } },
          {
            tick: tick + length * TICKS_A_STEP - 10,
            event: { ...note, type: 'noteOff', velocity: 0 },
          },
        ];
      },
    ),
  );

/** @type {(text: string) => Buffer} */
export function songToMidi(text) {
  const song = parse(text);
  const microsecondsPerBeat = Math.round(60e6 / song.tempo);
  /** @type {Timed[]} */
  const timed = [
    { tick: 0, event: { deltaTime: 0, meta: true, type: 'setTempo', microsecondsPerBeat } },
  ];
  for (const { channel, program, volume, pan } of song.voices.values()) {
    timed.push(
      { tick: 0, event: { deltaTime: 0, type: 'programChange', channel, programNumber: program } },
      control(0, channel, CONTROLLER.volume, volume),
      control(0, channel, CONTROLLER.pan, pan),
      control(0, channel, CONTROLLER.reverb, 60),
    );
  }
  if (!song.order.includes('loop')) throw new Error('the play line needs the word "loop"');
  let tick = 0;
  for (const word of song.order) {
    if (word === 'loop') {
      timed.push(control(tick, 0, CONTROLLER.loopStart, 0));
      continue;
    }
    const [name, shift = 0] = word.split(/(?=[+-]\d)/);
    const section = sectionNamed(song, name);
    timed.push(...sectionEvents(song, section, tick, Number(shift)));
    tick += (section.get('chords') ?? []).length * song.bar * TICKS_A_STEP;
  }
  timed.push(control(tick, 0, CONTROLLER.loopEnd, 0), {
    tick,
    event: { deltaTime: 0, meta: true, type: 'endOfTrack' },
  });
  timed.sort((a, b) => a.tick - b.tick);
  const track = timed.map(({ tick, event }, i) => ({
    ...event,
    deltaTime: tick - (timed[i - 1]?.tick ?? 0),
  }));
  return Buffer.from(
    writeMidi({ header: { format: 0, numTracks: 1, ticksPerBeat: TICKS_A_BEAT }, tracks: [track] }),
  );
}
