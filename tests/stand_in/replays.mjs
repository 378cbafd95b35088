// Replays as the original leaves them, written without the engine's own writer.
import { joined, noise, packed, padded, words } from './bytes.mjs';

const HEADER = { size: 12, checksum: 16, key: 21, packedSize: 24, records: 32, rates: 68, end: 104 };
const INFO = { difficulty: 3, card: 20, score: 72, end: 204 };
const [CONFIG, VERSION_TAG] = [76, 196];
const CONFIG_LIVES = CONFIG + 28;
const CHECKSUM_START = 0x3f000318;
const KEY_STEP = 7;
const SHOOT = 1;

/** Shown ten times as large, which passes 2³². */
export const STORED_SCORE = 512_345_678;

function info({ card, difficulty, version }) {
  const bytes = Buffer.alloc(INFO.end);
  noise(INFO.end).copy(bytes, CONFIG + 60, 0, 36); // Padding holds junk.
  bytes[INFO.difficulty] = difficulty;
  bytes.write('01/01\0Stand-in', 4);
  bytes.writeInt16LE(card, INFO.card);
  bytes.writeUInt32LE(STORED_SCORE, INFO.score);
  bytes[CONFIG_LIVES] = 2;
  bytes.write(`${version}\0\xcd\xcd`, VERSION_TAG, 'latin1');
  return bytes;
}

function stageRecord(lives) {
  const [seed, power, bombs, rank] = [1234, 128, 3, 10];
  const counters = words(STORED_SCORE, 0, 0, 0, 100, 60_000, seed << 16);
  return joined(counters, [power, lives, bombs, rank, 0, 0, 0, 0xcd]);
}

const note = (kind, text) => joined('USER', words(12 + text.length, kind), text);

/** It holds `buttons` for `frames` of each stage. What follows in the file is read as input too. */
export function oddReplay({
  stage = 0,
  stages = [stage],
  card = -1,
  difficulty = 1,
  version = '0100a',
  frames = 900,
  lives = 8,
  buttons = SHOOT,
}) {
  const inputs = Buffer.from(new Uint16Array(frames).fill(buttons).buffer);
  const [record, rates] = [joined(stageRecord(lives), inputs), Buffer.alloc(frames / 30, 60)];
  const played = joined(info({ card, difficulty, version }), ...stages.map(() => record));
  const body = joined(played, ...stages.map(() => rates));

  const file = joined(padded(joined('T8RP', [6, 0, 0, 2]), HEADER.end, 0), packed(body));
  file.writeUInt32LE(file.length, HEADER.size);
  file[HEADER.key] = 0x5a;
  words(file.length - HEADER.end, body.length).copy(file, HEADER.packedSize);
  stages.forEach((id, at) => {
    file.writeUInt32LE(HEADER.end + INFO.end + at * record.length, HEADER.records + 4 * id);
    file.writeUInt32LE(HEADER.end + played.length + at * rates.length, HEADER.rates + 4 * id);
  });
  const checksum = file.subarray(HEADER.key).reduce((sum, byte) => sum + byte, CHECKSUM_START);
  file.writeUInt32LE(checksum, HEADER.checksum);
  for (let at = HEADER.packedSize; at < file.length; at++) {
    file[at] += file[HEADER.key] + KEY_STEP * (at - HEADER.packedSize);
  }
  const [inCp932, inGbk] = [Buffer.from('938c95fb', 'hex'), Buffer.from('b6abb7bd', 'hex')];
  return joined(file, note(0, inCp932), note(1, inGbk));
}
