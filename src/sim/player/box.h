// Upright boxes, stored by their edges. Touching counts as overlapping.
#pragma once

#include <stdbool.h>

#include "base/vec.h"

typedef struct Box {
    Vec2 min, max;
} Box;

static inline Box box_around(Vec2 centre, Vec2 size) {
    Vec2 half = vec2_scale(size, 0.5F);
    return (Box){vec2_sub(centre, half), vec2_add(centre, half)};
}

static inline Box box_grow(Box box, float margin) {
    return (Box){{box.min.x - margin, box.min.y - margin},
                 {box.max.x + margin, box.max.y + margin}};
}

// Quirk: the original asks whether the boxes are apart, so a NaN edge touches everything.
static inline bool box_overlaps(Box a, Box b) {
    return !(a.min.x > b.max.x || a.max.x < b.min.x || a.min.y > b.max.y || a.max.y < b.min.y);
}
