// A ring is a strip of textured quads along a circle, an ellipse or a wavy circle.
#include "view/effects.h"
#include "view/sprite.h"

enum { MOST_SEGMENTS = 128 }; // what the original's vertex buffer holds

// A point of the outline at `step`, moved outwards by `reach`.
static Vec2 ring_point(const EffectRing *ring, float step, float reach) {
    if (ring->amplitude == 0.0F)
        return vec2_from_polar(ring->angle + step, ring->radius + reach);
    if (ring->waves == 0.0F) {
        Vec2 unit = vec2_direction(step);
        Vec2 point = {unit.x * (ring->radius + reach), unit.y * (ring->amplitude + reach)};
        return vec2_rotate(point, ring->phase);
    }
    float wave = (float)exact_cos(ring->phase + step * ring->waves) * ring->amplitude;
    return vec2_from_polar(ring->angle + step, ring->radius + reach + wave);
}

void view_effect_ring(View *view, const Effect *effect) {
    const EffectRing *ring = &effect->ring;
    Sprite sprite = sprite_of(view, &effect->vm);
    if (!sprite_shows(&sprite) || ring->segments < 1)
        return;
    int segments = int_min(ring->segments, MOST_SEGMENTS);
    float step = TWO_PI / (float)segments;
    // Further at the corners, so that the sides between them have the ring's width.
    float reach = ring->width / (float)exact_sin((PI - step) / 2.0F);
    Vec2 center = {effect->center.x + FIELD_LEFT, effect->center.y + FIELD_TOP};
    float depth = ring->amplitude == 0.0F ? effect->center.z : 0.0F;

    DrawVertex vertices[2 * (MOST_SEGMENTS + 1)];
    int count = 0;
    for (int i = 0; i <= segments; i++) {
        for (int side = 1; side >= -1; side -= 2) {
            Vec2 point = vec2_add(ring_point(ring, (float)i * step, (float)side * reach), center);
            vertices[count++] = vertex_at(vec2_with_z(point, depth), (Vec2){0}, 0);
        }
    }
    sprite_lay_along_v(&sprite, vertices, count);
    view_strip(view, &sprite, vertices, count);
}
