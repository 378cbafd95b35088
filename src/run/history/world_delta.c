// For each block that differs: its offset, a mask of the words that differ, and those words.
#include "run/history/world_delta.h"

#include "base/memory.h"

enum { WORD_SIZE = 4, BLOCK_WORDS = 32, BLOCK_SIZE = BLOCK_WORDS * WORD_SIZE, HEADER_WORDS = 2 };
_Static_assert(sizeof(World) % WORD_SIZE == 0, "a World is compared in whole words");

static void add_block(Buffer *delta, size_t offset, const uint8_t *from, const uint8_t *to,
                      size_t size) {
    uint32_t record[HEADER_WORDS + BLOCK_WORDS] = {(uint32_t)offset};
    size_t count = HEADER_WORDS;
    for (size_t at = 0; at < size; at += WORD_SIZE) {
        uint32_t change = load_u32(from + at) ^ load_u32(to + at);
        if (change) {
            record[1] |= 1U << at / WORD_SIZE;
            record[count++] = change;
        }
    }
    if (record[1])
        buffer_append(delta, record, count * WORD_SIZE);
}

// Applies the first record of `delta` to its block, and returns the rest.
static Bytes apply_block(uint8_t *block, Bytes delta) {
    size_t at = (size_t)HEADER_WORDS * WORD_SIZE;
    for (uint32_t mask = load_u32(delta.data + WORD_SIZE); mask; mask &= mask - 1) {
        uint8_t *word = block + (size_t)__builtin_ctz(mask) * WORD_SIZE;
        store_u32(word, load_u32(word) ^ load_u32(delta.data + at));
        at += WORD_SIZE;
    }
    return bytes_from(delta, at);
}

static size_t next_offset(Bytes delta) {
    return delta.size ? load_u32(delta.data) : sizeof(World);
}

static Buffer trimmed(Buffer delta) {
    if (delta.size) {
        delta.data = memory_resize(delta.data, delta.size, 1);
        delta.capacity = delta.size;
    }
    return delta;
}

Buffer world_delta_take(World *from, const World *to) {
    Buffer delta = {0};
    for (size_t offset = 0; offset < sizeof(World); offset += BLOCK_SIZE) {
        uint8_t *before = (uint8_t *)from + offset;
        const uint8_t *after = (const uint8_t *)to + offset;
        size_t size = (size_t)int_min(BLOCK_SIZE, (int)(sizeof(World) - offset));
        if (memcmp(before, after, size) != 0) {
            add_block(&delta, offset, before, after, size);
            memcpy(before, after, size);
        }
    }
    return trimmed(delta);
}

void world_delta_apply(World *world, Bytes delta) {
    while (delta.size)
        delta = apply_block((uint8_t *)world + next_offset(delta), delta);
}

Buffer world_delta_join(Bytes first, Bytes second) {
    static const uint8_t UNCHANGED[BLOCK_SIZE];
    Buffer joined = {0};
    while (first.size || second.size) {
        size_t offset = (size_t)int_min((int)next_offset(first), (int)next_offset(second));
        uint8_t changes[BLOCK_SIZE] = {0};
        if (next_offset(first) == offset)
            first = apply_block(changes, first);
        if (next_offset(second) == offset)
            second = apply_block(changes, second);
        add_block(&joined, offset, UNCHANGED, changes, BLOCK_SIZE);
    }
    return trimmed(joined);
}
