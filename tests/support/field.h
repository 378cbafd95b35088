// An empty field with made-up sprites, for testing bullets, items and effects by themselves.
#pragma once

#include "sim/world.h"
#include "support/test.h"
#include "view/view.h"

// What the made-up scripts do. Bullets and items keep the original's sprite numbers and sizes.
enum {
    FIELD_APPEAR_SPRITE = 141,
    FIELD_VANISH_SPRITE = 136,
    FIELD_APPEAR_FRAMES = 10, // and vanishing takes as long
    FIELD_LASER_SPRITE = 152,
    FIELD_EFFECT_SPRITE = 198,
    FIELD_EFFECT_FRAMES = 500,
    FIELD_SPINNING_TYPE = 11,  // its script never ends
    FIELD_SHRINKING_TYPE = 20, // its script shows sprite 0 from its fifth frame
};

#define assert_near(actual, expected) assert_float_equal(actual, expected, 0.002F)
#define assert_at(pos, expected_x, expected_y)                                                     \
    do {                                                                                           \
        assert_near((pos).x, expected_x);                                                          \
        assert_near((pos).y, expected_y);                                                          \
    } while (0)

// Starts afresh, with the player at (192, 400). The result holds until the next call.
Sim *field_open(void);
void field_place_player(Sim *sim, float x, float y);
// Calls `update` that many times.
void field_run(Sim *sim, void (*update)(Sim *), int frames);
int field_count_sounds(const Sim *sim, int sound);

// One bullet of type 1 from (192, 100), at this angle and speed.
BulletPattern field_pattern(float angle, float speed);
// From (100, 100) to the right: 200 long, 16 wide, and 40, 30 and 20 frames in its states.
LaserPattern field_laser(void);

const DrawList *field_draw(const Sim *sim, void (*draw)(View *));
Vec2 quad_center(const DrawQuad *quad);
Vec2 quad_size(const DrawQuad *quad);
// The number of the sprite that it shows.
int quad_sprite(const DrawQuad *quad);
