// One bit for each slot of a fixed pool, so that loops skip empty slots and keep the slot order.
//
//     for (int i = slot_set_next(live, N, 0); i < N; i = slot_set_next(live, N, i + 1))
//
// Each step reads the bits afresh, so slots filled or freed during the loop behave as in a scan.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define SLOT_SET_WORDS(capacity) (((capacity) + 63) / 64)

static inline bool slot_set_has(const uint64_t *set, int slot) {
    return set[slot >> 6] >> (slot & 63) & 1;
}

static inline void slot_set_add(uint64_t *set, int slot) {
    set[slot >> 6] |= UINT64_C(1) << (slot & 63);
}

static inline void slot_set_remove(uint64_t *set, int slot) {
    set[slot >> 6] &= ~(UINT64_C(1) << (slot & 63));
}

static inline int slot_set_find(const uint64_t *set, int capacity, int from, uint64_t invert) {
    while (from < capacity) {
        uint64_t ahead = (set[from >> 6] ^ invert) >> (from & 63);
        if (ahead & 1) // Pools fill in order, so this is the usual case.
            return from;
        if (ahead) {
            int slot = from + __builtin_ctzll(ahead);
            return slot < capacity ? slot : capacity;
        }
        from = (from | 63) + 1;
    }
    return capacity;
}

// The first used slot at or after `from`, or `capacity`.
static inline int slot_set_next(const uint64_t *set, int capacity, int from) {
    return slot_set_find(set, capacity, from, 0);
}

// The first free slot at or after `from`, or `capacity`.
static inline int slot_set_next_free(const uint64_t *set, int capacity, int from) {
    return slot_set_find(set, capacity, from, UINT64_MAX);
}

static inline int slot_set_count(const uint64_t *set, int capacity) {
    int count = 0;
    for (int word = 0; word < SLOT_SET_WORDS(capacity); word++)
        count += __builtin_popcountll(set[word]);
    return count;
}

#define SLOT_SET_EACH(slot, set, capacity)                                                         \
    for (int(slot) = slot_set_next(set, capacity, 0); (slot) < (capacity);                         \
         (slot) = slot_set_next(set, capacity, (slot) + 1))
