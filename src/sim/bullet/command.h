// The commands that a bullet carries, for the other files of this folder.
#pragma once

#include "sim/bullet/bullet.h"

enum {
    BULLET_ANY_TURN = BULLET_TURN_BY | BULLET_TURN_TO_PLAYER | BULLET_TURN_TO,
    BULLET_ANY_BOUNCE = BULLET_BOUNCE | BULLET_BOUNCE_EXCEPT_BOTTOM,
};

// Starts the commands that are due: any that act at once, and at most one that lasts. It may set
// the state to BULLET_VANISHING, and leaves the change of animation to the caller.
void bullet_start_commands(Sim *sim, int slot);
// One frame of every command that is running.
void bullet_steer(Sim *sim, Bullet *bullet, BulletMotion *motion);

static inline void bullet_play_command_sound(Sim *sim, const BulletMotion *motion) {
    if (motion->sound >= 0)
        sim_play_sound(sim, motion->sound);
}
