#include "formats/lzss.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    POSITION_BITS = 13,
    LENGTH_BITS = 4,
    WINDOW_SIZE = 1 << POSITION_BITS,
    WINDOW_MASK = WINDOW_SIZE - 1,
    SHORTEST_MATCH = 3,
    LONGEST_MATCH = SHORTEST_MATCH + (1 << LENGTH_BITS) - 1,
    END_POSITION = 0,
    LITERAL_FLAG = 1 << 8,
    HASH_BITS = 14,
    MOST_CANDIDATES = 32,
};

// The window is filled from position 1, because position 0 ends the stream.
static unsigned window_position(size_t offset) {
    return (offset + 1) & WINDOW_MASK;
}

// At least 25 bits from `bit` on, the first one highest. Zeros follow the input, and so end the
// stream.
static inline uint32_t bits_at(Bytes bytes, uint64_t bit) {
    size_t offset = (size_t)(bit / 8);
    uint32_t word = 0;
    if (offset + sizeof word <= bytes.size)
        word = __builtin_bswap32(load_u32(bytes.data + offset));
    else
        for (size_t i = 0; offset + i < bytes.size; i++)
            word |= (uint32_t)bytes.data[offset + i] << (24 - 8 * i);
    return word << bit % 8;
}

// Returns the new size.
static inline size_t copy_match(uint8_t *out, size_t size, size_t capacity, size_t distance,
                                unsigned length) {
    enum { STRIDE = 8, SPAN = 3 * STRIDE };
    _Static_assert((int)SPAN >= (int)LONGEST_MATCH, "the span holds any match");
    if (distance >= STRIDE && distance <= size && capacity - size >= SPAN) {
        // Copying too much is quicker than counting.
        for (size_t at = size; at < size + SPAN; at += STRIDE)
            memcpy(out + at, out + at - distance, STRIDE);
        return size + length;
    }
    for (; length && size < capacity; length--, size++)
        out[size] = distance <= size ? out[size - distance] : 0;
    return size;
}

size_t lzss_decompress(Bytes packed, uint8_t *out, size_t capacity) {
    enum { LITERAL_BITS = 1 + 8, MATCH_BITS = 1 + POSITION_BITS + LENGTH_BITS };
    size_t size = 0;
    for (uint64_t bit = 0; size < capacity;) {
        uint32_t bits = bits_at(packed, bit);
        if (bits >> 31) {
            out[size++] = (uint8_t)(bits >> (32 - LITERAL_BITS));
            bit += LITERAL_BITS;
            continue;
        }
        uint32_t match = bits >> (32 - MATCH_BITS);
        bit += MATCH_BITS;
        unsigned position = match >> LENGTH_BITS;
        if (position == END_POSITION)
            break;
        size_t distance = ((window_position(size) - position - 1) & WINDOW_MASK) + 1;
        size =
            copy_match(out, size, capacity, distance, match % (1 << LENGTH_BITS) + SHORTEST_MATCH);
    }
    return size;
}

typedef struct Compressor {
    Bytes plain;
    Buffer *out;
    uint32_t bits;
    int bit_count;
    // Chains of earlier offsets that start with the same bytes. Each is stored plus one.
    uint32_t newest[1 << HASH_BITS];
    uint32_t older[WINDOW_SIZE];
} Compressor;

static void bits_write(Compressor *compressor, unsigned value, int count) {
    compressor->bits = compressor->bits << count | value;
    for (compressor->bit_count += count; compressor->bit_count >= 8; compressor->bit_count -= 8)
        buffer_u8(compressor->out, (uint8_t)(compressor->bits >> (compressor->bit_count - 8)));
}

static uint32_t *chain_of(Compressor *compressor, size_t offset) {
    const uint8_t *at = compressor->plain.data + offset;
    uint32_t start = (uint32_t)(at[0] << 16 | at[1] << 8 | at[2]);
    return &compressor->newest[start * 2654435761U >> (32 - HASH_BITS)];
}

static void chain_add(Compressor *compressor, size_t offset) {
    if (!bytes_has(compressor->plain, offset, SHORTEST_MATCH))
        return;
    uint32_t *chain = chain_of(compressor, offset);
    compressor->older[offset & WINDOW_MASK] = *chain;
    *chain = (uint32_t)offset + 1;
}

typedef struct Match {
    unsigned position, length;
} Match;

// Never reaches before the start: the original leaves the last stream's bytes in its window.
static Match match_find(Compressor *compressor, size_t offset) {
    Match best = {0};
    size_t left = compressor->plain.size - offset;
    if (left < SHORTEST_MATCH)
        return best;
    size_t longest = left < LONGEST_MATCH ? left : LONGEST_MATCH;
    const uint8_t *data = compressor->plain.data;
    uint32_t link = *chain_of(compressor, offset);
    for (int tries = 0; link && tries < MOST_CANDIDATES && best.length < longest; tries++) {
        size_t earlier = link - 1;
        if (offset - earlier >= WINDOW_SIZE)
            break;
        unsigned length = 0;
        while (length < longest && data[earlier + length] == data[offset + length])
            length++;
        if (length > best.length && window_position(earlier) != END_POSITION)
            best = (Match){window_position(earlier), length};
        link = compressor->older[earlier & WINDOW_MASK];
    }
    return best;
}

void lzss_compress(Bytes plain, Buffer *out) {
    Compressor *compressor = memory_allocate(1, sizeof *compressor);
    compressor->plain = plain;
    compressor->out = out;
    for (size_t offset = 0; offset < plain.size;) {
        Match match = match_find(compressor, offset);
        if (match.length >= SHORTEST_MATCH) {
            bits_write(compressor, match.position, 1 + POSITION_BITS);
            bits_write(compressor, match.length - SHORTEST_MATCH, LENGTH_BITS);
        } else {
            match.length = 1;
            bits_write(compressor, LITERAL_FLAG | plain.data[offset], 1 + 8);
        }
        for (; match.length; match.length--)
            chain_add(compressor, offset++);
    }
    bits_write(compressor, END_POSITION, 1 + POSITION_BITS);
    bits_write(compressor, 0, (8 - compressor->bit_count) % 8);
    free(compressor);
}
