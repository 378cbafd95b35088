// What a training start may do for the player. Stored attempts depend on these rules, so they
// cannot change.
#pragma once

#include "sim/world.h"

static inline bool aid_is_on(const World *world, StartValue aid) {
    return start_value_or(&world->start_values, aid, false);
}

// Before each frame of gameplay.
void aids_update(World *world);
// When an enemy's timer has moved. A locked timer runs on, since scripts may read it, and the
// boss's time limit moves with it.
void aids_move_time_limit(const World *world, Enemy *enemy, int frames);
