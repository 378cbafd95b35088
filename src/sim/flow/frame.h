// The start of each frame: input, and whether gameplay runs at all.
#pragma once

#include "base/buttons.h"
#include "sim/sim.h"

void frame_poll_keys(World *world, Buttons keys);
// Ends a cleared stage, pauses, rolls the score and paces slow mode. False skips the gameplay.
bool frame_begin(Sim *sim);
void frame_take_input(World *world, Buttons recorded);
