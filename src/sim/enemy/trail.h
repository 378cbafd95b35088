// The places where an enemy has been, for its after-images.
#pragma once

#include "sim/sim.h"

enum {
    TRAIL_LONGEST = 96,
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
    uint8_t recorded; // may be more than `length`: a trail that grows again finds its old samples
    int16_t length;
    int16_t solid_length;
    int16_t step; // between the samples that are drawn
    TrailSample samples[TRAIL_LONGEST];
} Trail;

// Makes this sample 0 and ages the others.
void trail_record(Trail *trail, TrailSample sample);
// One that was never recorded lies far to the left of the field.
TrailSample trail_sample(const Trail *trail, int age);

static inline bool trail_sample_exists(TrailSample sample) {
    return !(sample.pos.x < -990.0F);
}

// The age of the after-image that is drawn last, or 0 when none is drawn.
int trail_newest_image(const Trail *trail);
