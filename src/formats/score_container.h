// The wrapping of score.dat: two ciphers and a checksum around a compressed list of chunks.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct ChunkHeader {
    char tag[4];
    uint16_t size; // with this header
    uint16_t size_again;
    uint8_t version;
    uint8_t padding[3];
} ChunkHeader;

typedef struct Chunk {
    ChunkHeader header;
    Bytes whole;
    Bytes contents;
} Chunk;

// Appends the list to `chunks`, which the caller frees either way.
bool score_unwrap(Bytes file, Buffer *chunks, Error *error);
// For a file that could not be unwrapped. The error then names that game.
bool score_is_of_another_touhou(Bytes file);
void score_wrap(Bytes chunks, uint8_t key, uint8_t noise, Buffer *out);

// False at the list's end, and at a broken chunk, which fails the reader.
bool chunk_next(Reader *reader, Chunk *chunk);
