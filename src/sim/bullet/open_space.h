// The part of the field where nothing can happen to a bullet: inside its edges and away from the
// player. Nearly every bullet is there in nearly every frame, so the test is made cheap.
#pragma once

#include "sim/player/box.h"
#include "sim/sim.h"

// Points, each as the bits of its two floats. Floats that are not negative sort as their bits do,
// so one subtraction compares both coordinates, and leaves the answers in the two sign bits.
typedef struct OpenSpace {
    uint64_t field_max;
    uint64_t near_min, near_max;
} OpenSpace;

static inline uint64_t point_bits(Vec2 point) {
    uint64_t bits;
    memcpy(&bits, &point, sizeof bits);
    return bits;
}

static inline Vec2 point_on_field(Vec2 point) {
    return (Vec2){point.x > 0.0F ? fminf(point.x, FIELD_WIDTH) : 0.0F,
                  point.y > 0.0F ? fminf(point.y, FIELD_HEIGHT) : 0.0F};
}

static inline OpenSpace open_space_outside(Box near) {
    return (OpenSpace){point_bits((Vec2){FIELD_WIDTH, FIELD_HEIGHT}),
                       point_bits(point_on_field(near.min)), point_bits(point_on_field(near.max))};
}

// A borrow from x into y can only come with x's own sign bit set, which settles the answer.
static inline bool open_space_holds(const OpenSpace *space, Vec2 point) {
    const uint64_t signs = UINT64_C(0x8000000080000000);
    uint64_t bits = point_bits(point);
    uint64_t off_field = (bits | (space->field_max - bits)) & signs;
    return !off_field && (((bits - space->near_min) | (space->near_max - bits)) & signs);
}
