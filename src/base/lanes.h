// Four floats at once: SSE natively, and SIMD in Wasm. Each lane is rounded as a lone float is.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef float Lanes __attribute__((vector_size(4 * sizeof(float))));
// What comparing Lanes gives: all bits set where the comparison holds.
typedef int32_t LaneMask __attribute__((vector_size(sizeof(Lanes))));

// Neither needs the floats to be aligned.
static inline Lanes lanes_load(const void *four_floats) {
    Lanes lanes;
    memcpy(&lanes, four_floats, sizeof lanes);
    return lanes;
}

static inline void lanes_store(void *four_floats, Lanes lanes) {
    memcpy(four_floats, &lanes, sizeof lanes);
}

static inline bool lanes_any(LaneMask mask) {
    typedef uint64_t Halves __attribute__((vector_size(sizeof(LaneMask))));
    return (((Halves)mask)[0] | ((Halves)mask)[1]) != 0;
}
