// score.dat and th08.cfg as the original leaves them, written without the engine's own writers.
import { joined, noise, packed, padded, words } from './bytes.mjs';

const [SHOTS, ROWS, DIFFICULTIES, STAGES, CARDS] = [12, 13, 5, 9, 222];
const HEADER_SIZE = 28;
const FIRST_LAST_WORD = 205;
const CLEARED = 99;

const halves = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const floats = (...values) => Buffer.from(Float32Array.from(values).buffer);
const each = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** What follows a text's NUL is left from earlier contents. */
const field = (text, size) => padded(joined(text, [0]), size);

/** MIDI music, a window, and a pad of the player's own. */
export const CONFIG = joined(
  halves(2, 3, 0, 9, -1, -1, -1, -1, 1, 0xcdcd),
  words(0x80001),
  halves(600, 600),
  [2, 3, 0, 2, 1, 1, 1, 0, 2, 0, 0, 100, 80],
  noise(15),
  words(1),
);

function chapter(tag, version, ...parts) {
  const contents = joined(...parts);
  return joined(tag, halves(12 + contents.length, 12 + contents.length), [version, 0, 0, 0], contents);
}

const highScore = ({ difficulty, shot, score, stage = CLEARED, continues = 0, name }) =>
  chapter(
    'HSCR', 4,
    words(score), floats(0.25), [shot, difficulty, stage], field(name, 9), field('08/15', 6), [continues, 0xcd],
    CONFIG, words(90_000, 1200, 0, 3, 7, 2, 1, 9000, 5715), each(CARDS, (id) => Number(id % 3 === 0)), [0, 0xcd],
  );

/** The mask is the first shot type's on Easy, and so everyone's. Stage 1 always counts as cleared. */
const clears = (mask) =>
  each(ROWS, (shot) => {
    const masks = halves(shot % SHOTS ? 1 : mask, 1, 1, 1, 1);
    return chapter('CLRD', 4, masks, masks, [0, shot, 0, 0]);
  });

/** Bonuses, tries and captures, of the first shot type and so of everyone. */
const tally = (...figures) => figures.flatMap((figure) => each(ROWS, (row) => (row % SHOTS ? 0 : figure)));

/** "表符①" in CP932: the first sign ends in a backslash's byte, and the last is not in plain Shift JIS. */
const CARD_SIGN = Buffer.from('955c95848740', 'hex');

/** Every third card of the story has been met. */
function card(id) {
  if (id % 3 || id >= FIRST_LAST_WORD) return chapter('CATK', 3, padded(halves(id), 544, 0));
  const name = joined(CARD_SIGN, ` ${id + 1}`);
  const figures = [...tally(20_000_000 + id, 9 + id, 4), ...tally(0, 2, 0)];
  const texts = [field(name, 48), field('Owner', 48), field('A note.', 64), field('', 64)];
  return chapter('CATK', 3, halves(id), [sum([...figures, ...name]), id % 4], ...texts, words(...figures, 0));
}

const practice = (shot) =>
  chapter('PSCR', 2, words(...each(2 * STAGES * DIFFICULTIES, (at) => at)), [shot, 1, 0, 0]);

function statistics(plays, hours) {
  const counts = (games) => words(games, ...each(SHOTS, (shot) => (shot ? 0 : games)), 0, games / 2, 0, 0);
  const byDifficulty = each(DIFFICULTIES, () => counts(plays));
  const times = words(2 * hours, 59, 58, 999, hours, 34, 56, 789);
  const heard = each(32, (track) => Number(track <= plays));
  return chapter('PLST', 2, times, ...byDifficulty, counts(0), counts(DIFFICULTIES * plays), heard);
}

/** The layer that Touhou 8 adds: the first twelve blocks are shuffled and masked. */
function shuffled(file) {
  const BLOCK = 256;
  const rest = file.length % BLOCK;
  const end = Math.min(12 * BLOCK, file.length - (rest < BLOCK / 4 ? rest : 0) - (file.length % 2));
  const out = Buffer.from(file);
  for (let start = 0; start < end; start += BLOCK) {
    const backwards = [...file.subarray(start, Math.min(start + BLOCK, end))].reverse();
    const order = [0, 1].flatMap((pass) => backwards.filter((_, at) => at % 2 === pass));
    order.forEach((byte, at) => (out[start + at] = byte ^ (0x59 + 0x79 * (start + at))));
  }
  return out;
}

/** The layer that it shares with Touhou 7: a checksum, and a mask that follows the bytes. */
function masked(chapters) {
  const body = joined(...chapters);
  const stream = packed(body);
  const sizes = words(HEADER_SIZE, 0xcdcdcdcd, HEADER_SIZE + body.length, body.length, stream.length);
  const plain = joined([0xcd, 0x6b, 0, 0], halves(1), [0x31, 0], sizes, stream);
  plain.writeUInt16LE(sum(plain.subarray(4)) & 0xffff, 2);
  let mask = 0;
  return plain.map((byte, at) => {
    if (at < 2) return byte;
    mask = (mask + plain[at - 1]) & 0xff;
    mask = ((mask << 3) | (mask >> 5)) & 0xff;
    return byte ^ mask;
  });
}

const scoreFile = ({ records, name, lastWords, played }) =>
  shuffled(
    masked([
      chapter('TH8K', 1),
      ...records,
      chapter('LSNM', 1, field(name, 12)),
      chapter('FLSP', 1, each(20, (at) => (lastWords.includes(FIRST_LAST_WORD + at) ? FIRST_LAST_WORD + at : 0))),
      played,
      chapter('VRSM', 1, field('0100a', 8), words(1, 2)),
    ]),
  );

export const newcomersScore = () =>
  scoreFile({ records: clears(1), name: '        ', lastWords: [], played: statistics(0, 0) });

/** Its first ranking is full and has a tie, and its Lunatic score is shown as more than 2³². */
export const veteransScore = () =>
  scoreFile({
    records: [
      ...each(10, (place) =>
        highScore({ difficulty: 0, shot: 0, score: 58_000_000 - 1000 * Math.max(place, 1), name: `Easy ${place}  ` }),
      ),
      highScore({ difficulty: 1, shot: 11, score: 7_654_321, stage: 4, continues: 3, name: '100%s %n' }),
      highScore({ difficulty: 3, shot: 3, score: 612_345_678, name: 'Veteran ' }),
      ...clears(0xc1ff),
      ...each(CARDS, card),
      practice(0),
      practice(7),
    ],
    name: 'Veteran ',
    lastWords: [207, 221],
    played: statistics(40, 123),
  });

export const touhou7Score = () => masked([chapter('TH7K', 1), chapter('CATK', 1, noise(108))]);
