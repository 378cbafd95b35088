#include "sim/enemy/trail.h"

#include <string.h>

static const TrailSample UNRECORDED = {.pos = {-999.0F, 0.0F}};

void trail_record(Trail *trail, TrailSample sample) {
    int aged = int_clamp(trail->length - 1, 0, trail->recorded);
    memmove(&trail->samples[1], &trail->samples[0], (size_t)aged * sizeof sample);
    trail->samples[0] = sample;
    trail->recorded = (uint8_t)int_max(trail->recorded, aged + 1);
}

TrailSample trail_sample(const Trail *trail, int age) {
    return index_in(age, trail->recorded) ? trail->samples[age] : UNRECORDED;
}

int trail_newest_image(const Trail *trail) {
    int newest = 0;
    if (!trail->flags || (trail->flags & TRAIL_IS_RIBBON))
        return newest;
    for (int age = trail->length - 1; age > 0; age -= trail->step)
        if (trail_sample_exists(trail_sample(trail, age)))
            newest = age;
    return newest;
}
