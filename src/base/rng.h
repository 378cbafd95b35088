// The game's one random number generator. The order of draws decides whether a replay stays in
// sync, and C leaves the order inside an expression open: never draw twice in one.
#pragma once

#include <stdint.h>

typedef struct Rng {
    uint16_t state;
    uint32_t draws; // 16-bit draws so far, for traces
} Rng;

static inline uint16_t rng_next16(Rng *rng) {
    uint16_t mixed = (uint16_t)((rng->state ^ 0x9630) - 0x6553);
    rng->state = (uint16_t)(mixed << 2 | mixed >> 14);
    rng->draws++;
    return rng->state;
}

static inline uint32_t rng_next32(Rng *rng) {
    uint32_t high = rng_next16(rng);
    return high << 16 | rng_next16(rng);
}

// An empty range draws nothing.
static inline uint16_t rng_range16(Rng *rng, uint16_t count) {
    return count ? rng_next16(rng) % count : 0;
}

static inline uint32_t rng_range(Rng *rng, uint32_t count) {
    return count ? rng_next32(rng) % count : 0;
}

// 0 to 1, both included: the top values round up.
static inline float rng_float(Rng *rng) {
    return (float)rng_next32(rng) / 4294967296.0F;
}

// -1 to 1, both included.
static inline float rng_signed(Rng *rng) {
    return (float)rng_next32(rng) / 2147483648.0F - 1.0F;
}

static inline float rng_float_range(Rng *rng, float range) {
    return rng_float(rng) * range;
}

static inline float rng_signed_range(Rng *rng, float range) {
    return rng_signed(rng) * range;
}

static inline void rng_skip(Rng *rng, int draws) {
    for (int i = 0; i < draws; i++)
        rng_next16(rng);
}
