// The compression of the archive, replays and score.dat: LZSS with an 8 KiB window.
#pragma once

#include "base/bytes.h"

// No stream gives more bytes than this for each of its own.
enum { LZSS_MOST_EXPANSION = 8 };

// Stops when `out` is full or the stream ends, and returns the bytes unpacked. What follows them in
// `out` may be overwritten too.
size_t lzss_decompress(Bytes packed, uint8_t *out, size_t capacity);
// Appends the stream to `out`.
void lzss_compress(Bytes plain, Buffer *out);
