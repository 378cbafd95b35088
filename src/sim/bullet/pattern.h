// What scripts ask for when they fire bullets: a pattern, and the commands that each bullet runs.
#pragma once

#include "sim/sim.h"

enum { BULLET_TYPE_COUNT = 21, BULLET_COMMAND_COUNT = 18 };

typedef enum BulletAim {
    BULLET_AIM_FAN_AT_PLAYER,
    BULLET_AIM_FAN,
    BULLET_AIM_RING_AT_PLAYER,
    BULLET_AIM_RING,
    BULLET_AIM_OFFSET_RING_AT_PLAYER,
    BULLET_AIM_OFFSET_RING,
    BULLET_AIM_RANDOM_ANGLE,
    BULLET_AIM_RANDOM_SPEED_RING,
    BULLET_AIM_RANDOM,
} BulletAim;

// A pattern's flags. A command runs only when the flag with its number is set.
enum {
    BULLET_BURST = 0x1, // leaves fast and slows to its speed
    BULLET_APPEAR_FAST = 0x2,
    BULLET_APPEAR_NORMAL = 0x4,
    BULLET_APPEAR_SLOW = 0x8,
    BULLET_ACCELERATE = 0x10,
    BULLET_CURVE = 0x20,
    BULLET_TURN_BY = 0x40,
    BULLET_TURN_TO_PLAYER = 0x80,
    BULLET_TURN_TO = 0x100,
    BULLET_FIRE_SOUND = 0x200,
    BULLET_BOUNCE = 0x400,
    BULLET_BOUNCE_EXCEPT_BOTTOM = 0x800,
    BULLET_CANCEL_PROOF = 0x1000,
    BULLET_STAY_OFFSCREEN = 0x2000,
    BULLET_CHANGE_TYPE = 0x4000,
    BULLET_WAIT = 0x20000,
    BULLET_VANISH = 0x40000,
    BULLET_PLAY_SOUND = 0x80000,
    BULLET_MARKED = 0x100000, // sought by some native routines
    BULLET_WRAP_X = 0x400000,
    BULLET_WRAP_Y = 0x800000,
    BULLET_SPLIT = 0x1000000, // fires a pattern described by this command and the next
};

// The fields are in the order of the script instruction's operands.
typedef struct BulletCommand {
    uint32_t kind;   // one of the flags; 0 ends the list
    int32_t overlap; // not 0: starts without waiting for running commands to end
    int32_t ints[2];
    float floats[2];
} BulletCommand;

typedef struct BulletPattern {
    Vec3 pos;
    int16_t type;
    int16_t color;
    int16_t count;  // bullets in each layer
    int16_t layers; // the speed goes from `speed` towards `last_speed` over the layers
    int32_t aim;    // a BulletAim
    float speed;
    float last_speed;
    float angle;
    float spread; // step between bullets of a fan or layers of a ring; other end of a random angle
    uint32_t flags;
    int32_t fire_sound;    // played with BULLET_FIRE_SOUND
    int32_t command_sound; // played by turns, bounces and accelerations; negative for none
    int32_t first_command;
    BulletCommand commands[BULLET_COMMAND_COUNT];
} BulletPattern;

// Rank is the caller's business.
void bullet_fire(Sim *sim, const BulletPattern *pattern);
