// A game folder whose music and shot sound are known, and a recorder for the page's audio output.
// The music is in opposite phase on the two channels and the shot is in phase, so the difference
// of the channels holds only music, and their sum only the shot.

import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { freeMembers, musicHeader, packArchive, writeFolder } from './folders.js';

const RATE = 44100;
const FRAME_BYTES = 4;
const MUSIC_FILE_SIZE = 449_961_024;
const TRACK_OFFSET = 400_000_016;
const SHOT_SOUND = 'se_plst00.wav';

// The game reads 65,536 frames at a time, so the loop spans a boundary and ends between two.
export const LOOP = { start: 20_011, end: 100_003 };

/** Noise that is never near zero, so that silence cannot pass for it. */
export function musicSample(frame) {
  const hash = Math.imul(Math.imul(frame + 1, 0x9e3779b1) >>> 7, 0x85ebca6b) >>> 0;
  return (1000 + ((hash >>> 8) % 7000)) * (hash >>> 31 ? -1 : 1);
}

function pcmFormat(channels) {
  const format = Buffer.alloc(16);
  format.writeUInt16LE(1, 0);
  format.writeUInt16LE(channels, 2);
  format.writeUInt32LE(RATE, 4);
  format.writeUInt32LE(RATE * channels * 2, 8);
  format.writeUInt16LE(channels * 2, 12);
  format.writeUInt16LE(16, 14);
  return format;
}

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

export const SHOT_PERIOD = 50;

function toneWav(amplitude) {
  const tone = (_, at) => amplitude * Math.sin((2 * Math.PI * at) / SHOT_PERIOD);
  const data = Buffer.from(Int16Array.from({ length: 40 * SHOT_PERIOD }, tone).buffer);
  const parts = ['RIFF', words(36 + data.length), 'WAVEfmt ', words(16), pcmFormat(1)];
  return Buffer.concat(
    [...parts, 'data', words(data.length), data].map((part) => Buffer.from(part)),
  );
}

/** One track, which every name then plays. */
function musicTable() {
  const name = Buffer.alloc(16);
  name.write('th08_00.wav');
  const [start, end] = [LOOP.start * FRAME_BYTES, LOOP.end * FRAME_BYTES];
  return Buffer.concat([
    name,
    words(TRACK_OFFSET, end, start, end),
    pcmFormat(2),
    Buffer.alloc(17),
  ]);
}

function writeSparseMusic(path) {
  const track = Int16Array.from({ length: LOOP.end * 2 }, (_, at) =>
    at % 2 ? -musicSample(at >> 1) : musicSample(at >> 1),
  );
  const file = openSync(path, 'w');
  writeSync(file, musicHeader());
  writeSync(file, track, 0, track.byteLength, TRACK_OFFSET);
  ftruncateSync(file, MUSIC_FILE_SIZE);
  closeSync(file);
}

let archive;

export function writeMusicFolder(scratch) {
  if (!archive) {
    const members = freeMembers(scratch);
    for (const name of Object.keys(members).filter((member) => member.endsWith('.wav'))) {
      members[name] = toneWav(0);
    }
    archive = packArchive(scratch, {
      ...members,
      [SHOT_SOUND]: toneWav(12000),
      'thbgm.fmt': musicTable(),
    });
  }
  const folder = writeFolder(join(scratch, 'My game'), { 'th08.dat': archive });
  writeSparseMusic(join(folder, 'thbgm.dat'));
  return folder;
}

/** Runs in the page before its scripts, and taps whatever is connected to the loudspeakers. */
export function tapAudioOutput() {
  const recorder = `registerProcessor('recorder', class extends AudioWorkletProcessor {
    process([[left, right]]) { if (right) this.port.postMessage([left, right]); return true; }
  });`;
  const url = URL.createObjectURL(new Blob([recorder], { type: 'text/javascript' }));
  const Original = AudioWorkletNode;
  window.AudioWorkletNode = class extends Original {
    constructor(context, name, options) {
      super(context, name, options);
      const { memory, address } = options.processorOptions;
      this.underruns = () => Atomics.load(new Uint32Array(memory, address), 2);
    }

    connect(target) {
      if (target === this.context.destination) window.audioOutput = this;
      return super.connect(target);
    }
  };

  window.recordAudio = async (frames) => {
    const output = window.audioOutput;
    await output.context.audioWorklet.addModule(url);
    const node = new Original(output.context, 'recorder', { numberOfOutputs: 0 });
    const recording = { left: [], right: [], underruns: -output.underruns() };
    await new Promise((resolve) => {
      node.port.onmessage = ({ data: [left, right] }) => {
        recording.left.push(...left);
        recording.right.push(...right);
        if (recording.left.length >= frames) resolve();
      };
      output.connect(node);
    });
    node.port.onmessage = null;
    output.disconnect(node);
    recording.underruns += output.underruns();
    return recording;
  };
}

export async function record(page, frames) {
  await page.waitForFunction(() => window.audioOutput?.context.state === 'running');
  // As text: Playwright passes long arrays so slowly that an idle player's game would be over.
  const { left, right, underruns } = JSON.parse(
    await page.evaluate(async (count) => JSON.stringify(await window.recordAudio(count)), frames),
  );
  return {
    music: left.map((sample, at) => ((sample - right[at]) / 2) * 32768),
    effects: left.map((sample, at) => ((sample + right[at]) / 2) * 32768),
    underruns,
  };
}

export const loudest = (samples) => samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
