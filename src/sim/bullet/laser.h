// Enemy lasers: a stretch of a ray, from `tail` to `head`, that widens, holds and fades.
#pragma once

#include "base/slot_set.h"
#include "sim/anm/anm_vm.h"
#include "sim/sim.h"

enum { LASER_CAPACITY = 256 };

// While a laser widens or narrows its sprite is taken to be this wide.
#define NOMINAL_SPRITE_WIDTH 16.0F
// The part of its length that hurts, once its tail has left the origin.
#define LOOSE_HARMFUL_PART 0.7F

typedef enum LaserState { LASER_STARTING, LASER_ACTIVE, LASER_FADING } LaserState;

enum {
    LASER_FADES_BY_ALPHA = 0x1, // instead of by width
    LASER_CANCEL_PROOF = 0x4,
};

// The fields are in the order of the script instruction's operands.
typedef struct LaserPattern {
    Vec3 pos;
    bool aimed; // the direction of the player is added to the angle
    int16_t type;
    int16_t color;
    float angle;
    float speed;
    float tail, head, max_length, width;
    int32_t startup, duration, fade; // frames in each state
    int32_t harmful_from;            // frame of the startup
    int32_t harmful_until;           // frame of the fade
    uint32_t flags;
} LaserPattern;

// Scripts keep a laser's slot and write to it, even after it has ended.
typedef struct Laser {
    Vec3 pos;
    float angle;
    float speed;
    float tail, head, max_length;
    float width;
    float current_width;
    int32_t startup, duration, fade, harmful_from, harmful_until;
    Timer timer;
    uint16_t flags;
    uint8_t state; // a LaserState
    bool hide_glow_while_starting;
    int16_t glow_sprite;
    AnmVm vm;
} Laser;

typedef struct Lasers {
    uint64_t live[SLOT_SET_WORDS(LASER_CAPACITY)];
    Laser slots[LASER_CAPACITY + 1]; // the last takes the writes meant for a laser without a slot
} Lasers;

// Always gives an index into `slots`. Quirk: a laser refused after a cancel gives slot 0, so the
// script goes on to steer whichever laser is there.
int laser_fire(Sim *sim, const LaserPattern *pattern);

static inline bool laser_is_live(const Lasers *lasers, int slot) {
    return index_in(slot, LASER_CAPACITY) && slot_set_has(lasers->live, slot);
}

// How far the middle of the beam is from its origin.
static inline float laser_middle(const Laser *laser) {
    return (laser->head - laser->tail) / 2.0F + laser->tail;
}

// The direction of the player plus `offset`, rounded only once.
float laser_aim(const Sim *sim, Vec3 origin, float offset);

// Starts the fade from the current width. False when it is fading already.
bool laser_start_fading(Laser *laser);

void lasers_update(Sim *sim);
