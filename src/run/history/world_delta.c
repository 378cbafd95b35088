// For each block that differs: its offset, a mask of the words that differ, and those words.
#include "run/history/world_delta.h"

#include "base/memory.h"

enum { WORD_SIZE = 4, BLOCK_WORDS = 32, BLOCK_SIZE = BLOCK_WORDS * WORD_SIZE, HEADER_WORDS = 2 };
_Static_assert(sizeof(World) % WORD_SIZE == 0, "a World is compared in whole words");

static void take_block(Buffer *delta, size_t offset, uint8_t *from, const uint8_t *to,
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
    buffer_append(delta, record, count * WORD_SIZE);
    memcpy(from, to, size);
}

Buffer world_delta_take(World *from, const World *to) {
    Buffer delta = {0};
    for (size_t offset = 0; offset < sizeof(World); offset += BLOCK_SIZE) {
        uint8_t *before = (uint8_t *)from + offset;
        const uint8_t *after = (const uint8_t *)to + offset;
        size_t size = (size_t)int_min(BLOCK_SIZE, (int)(sizeof(World) - offset));
        if (memcmp(before, after, size) != 0)
            take_block(&delta, offset, before, after, size);
    }
    if (delta.size) {
        delta.data = memory_resize(delta.data, delta.size, 1);
        delta.capacity = delta.size;
    }
    return delta;
}

void world_delta_apply(World *world, Bytes delta) {
    for (size_t at = 0; at < delta.size;) {
        uint8_t *block = (uint8_t *)world + load_u32(delta.data + at);
        uint32_t mask = load_u32(delta.data + at + WORD_SIZE);
        at += (size_t)HEADER_WORDS * WORD_SIZE;
        for (; mask; mask &= mask - 1, at += WORD_SIZE) {
            uint8_t *word = block + (size_t)__builtin_ctz(mask) * WORD_SIZE;
            store_u32(word, load_u32(word) ^ load_u32(delta.data + at));
        }
    }
}
