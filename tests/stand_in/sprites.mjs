// Sprite files at the retail sizes. The textures are resampled to fill the room and the headers
// keep their sizes, so most textures exceed their header's, as a few of the original's do.
import { joined, noise, padded } from './bytes.mjs';

const HEADER = { sprites: 0, scripts: 4, texture: 0x30, hasTexture: 0x34, next: 0x38, size: 0x40 };
const TEXTURE = { format: 6, width: 8, height: 10, bytes: 12, size: 16 };
const PIXEL_SIZES = { 1: 4, 3: 2, 5: 2 };
const LARGEST_SIDE = 2048;
const LARGEST_TEXTURE = LARGEST_SIDE ** 2 * 2;

// Flat art packs far better than the original's, so this share of the pixels gets a random tint.
const GRAINY_SHARE = 0.24;
const GRAIN = noise(1 << 16);
const GRAIN_MASKS = { 1: 0x070707, 3: 0x0863, 5: 0x0111 };

/** Each entry as its tables and scripts, and the texture that follows them. */
function readEntries(file) {
  const next = file.readUInt32LE(HEADER.next);
  const bytes = next ? file.subarray(0, next) : file;
  const entry = { head: Buffer.from(bytes) };
  if (bytes[HEADER.hasTexture]) {
    const start = bytes.readUInt32LE(HEADER.texture);
    const [format, width, height] = [TEXTURE.format, TEXTURE.width, TEXTURE.height].map((field) =>
      bytes.readUInt16LE(start + field),
    );
    entry.head = entry.head.subarray(0, start + TEXTURE.size);
    entry.texture = { format, width, height, pixels: bytes.subarray(start + TEXTURE.size) };
  }
  return [entry, ...(next ? readEntries(file.subarray(next)) : [])];
}

function resampled({ format, pixels, ...from }, width, height) {
  const Pixels = PIXEL_SIZES[format] === 4 ? Uint32Array : Uint16Array;
  const source = new Pixels(Uint8Array.from(pixels).buffer);
  const grain = new Pixels(Uint8Array.from(GRAIN).buffer);
  const out = new Pixels(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * from.height) / height) * from.width;
    const mask = (y * GRAINY_SHARE) % 1 < GRAINY_SHARE ? GRAIN_MASKS[format] : 0;
    for (let x = 0; x < width; x++, at++) {
      const pixel = source[row + Math.floor(((x + 0.5) * from.width) / width)];
      out[at] = pixel ^ (grain[at % grain.length] & mask);
    }
  }
  return Buffer.from(out.buffer);
}

function resize(entry, width, height) {
  const pixels = resampled(entry.texture, width, height);
  const start = entry.head.length - TEXTURE.size;
  entry.head.writeUInt16LE(width, start + TEXTURE.width);
  entry.head.writeUInt16LE(height, start + TEXTURE.height);
  entry.head.writeUInt32LE(pixels.length, start + TEXTURE.bytes);
  entry.texture = { pixels };
}

/** The game numbers scripts by their order, whatever the table calls them. */
function scrambleScriptIds({ head }) {
  const table = HEADER.size + 4 * head.readUInt32LE(HEADER.sprites);
  for (let script = 0; script < head.readUInt32LE(HEADER.scripts); script++) {
    head.writeInt32LE(-(script % 3), table + 8 * script);
  }
}

const sum = (values) => values.reduce((total, one) => total + one, 0);

export function spriteFile(file, size) {
  const entries = readEntries(file);
  const textured = entries.filter(({ texture }) => texture);
  let room = size - sum(entries.map(({ head }) => head.length));
  if (room > LARGEST_TEXTURE) {
    const giant = textured.shift();
    resize(giant, LARGEST_SIDE, LARGEST_SIDE);
    room -= giant.texture.pixels.length;
  }
  const scale = Math.sqrt(room / sum(textured.map(({ texture }) => texture.pixels.length)));
  const side = (length) => Math.min(Math.floor((length * scale) / 2) * 2, LARGEST_SIDE);
  for (const entry of textured) resize(entry, side(entry.texture.width), side(entry.texture.height));

  const parts = entries.map((entry) => {
    scrambleScriptIds(entry);
    const bytes = joined(entry.head, entry.texture?.pixels ?? []);
    bytes.writeUInt32LE(entry === entries.at(-1) ? 0 : bytes.length, HEADER.next);
    return bytes;
  });
  return padded(Buffer.concat(parts), size);
}
