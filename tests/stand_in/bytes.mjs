// Raw material for the stand-in's files.
import assert from 'node:assert/strict';
import { createCipheriv } from 'node:crypto';

/** Bytes that do not compress, the same each time. */
export const noise = (size) =>
  createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16)).update(Buffer.alloc(size));

export const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

export const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

/** Fills up to `size` with a byte, or else with noise. */
export function padded(bytes, size, fill) {
  assert.ok(bytes.length <= size, `${bytes.length} bytes do not fit in ${size}`);
  const rest = size - bytes.length;
  return joined(bytes, fill === undefined ? noise(rest) : Buffer.alloc(rest, fill));
}

/** An LZSS stream with no matches: a set bit before each byte, then position 0. */
export function packed(bytes) {
  const bits = `${[...bytes].map((byte) => (256 + byte).toString(2)).join('')}${'0'.repeat(24)}`;
  return Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
}
