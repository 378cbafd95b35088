// The places where an enemy has been, for its after-images. Most trails are short and most enemies
// have none, so the samples come from a shared pool, a block at a time.
#pragma once

#include "base/slot_set.h"
#include "sim/sim.h"

enum {
    TRAIL_LONGEST = 96,
    TRAIL_BLOCK_SIZE = 16,
    TRAIL_BLOCK_CAPACITY = 960,
    TRAIL_SOLID_STEP = 6, // every sixth sample touches the player, or leaves an item
};

// Any flag turns a trail on.
enum { TRAIL_TAPERS = 0x2, TRAIL_FADES = 0x4, TRAIL_IS_RIBBON = 0x8, TRAIL_HIDES_ENEMY = 0x10 };

typedef struct TrailSample {
    Vec2 pos;
    float angle;
} TrailSample;

typedef struct Trail {
    uint8_t flags;
    uint8_t block_count;
    int16_t length;
    int16_t solid_length;
    int16_t step; // between the samples that are drawn
    int16_t blocks[TRAIL_LONGEST / TRAIL_BLOCK_SIZE];
} Trail;

typedef struct TrailPool {
    uint64_t used[SLOT_SET_WORDS(TRAIL_BLOCK_CAPACITY)];
    TrailSample blocks[TRAIL_BLOCK_CAPACITY][TRAIL_BLOCK_SIZE];
} TrailPool;

// False when the length had to be cut.
bool trail_set_length(TrailPool *pool, Trail *trail, int length);
void trail_release(TrailPool *pool, Trail *trail);
// Makes this sample 0 and ages the others.
void trail_record(TrailPool *pool, const Trail *trail, TrailSample sample);
// One that was never recorded lies far to the left of the field.
TrailSample trail_sample(const TrailPool *pool, const Trail *trail, int age);

static inline bool trail_sample_exists(TrailSample sample) {
    return !(sample.pos.x < -990.0F);
}

// The age of the after-image that is drawn last, or 0 when none is drawn.
int trail_newest_image(const TrailPool *pool, const Trail *trail);
