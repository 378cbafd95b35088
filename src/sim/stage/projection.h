// Perspective cameras, as Direct3D's left-handed look-at and field-of-view matrices define them.
#pragma once

#include <stdbool.h>

#include "base/vec.h"

typedef struct Projection {
    Vec3 eye;
    Vec3 right, up, forward; // unit vectors
    Vec2 center;             // of the viewport, in screen pixels
    float zoom;              // pixels for one unit at a depth of one
    float near, far;
} Projection;

// A screen position and depth that have not yet been divided by `w`, the depth in eye space.
typedef struct ClipPoint {
    float x, y, z, w;
} ClipPoint;

// The stage's camera, which fills the field.
Projection projection_of_field(Vec3 eye, Vec3 target, Vec3 up, float fov);
// The camera under which (x, y, 0) lands x and y pixels from the viewport's corner.
Projection projection_flat(Vec2 corner, Vec2 size);
Projection projection_flat_field(void);

ClipPoint projection_clip(const Projection *projection, Vec3 point);
// Screen pixels, and a depth that is 0 at the near plane and 1 at the far one.
Vec3 projection_apply(const Projection *projection, Vec3 point);

// For the result of projection_apply. False for a camera that faces nowhere, too.
static inline bool projection_in_range(Vec3 projected) {
    return projected.z >= 0.0F && projected.z <= 1.0F;
}
