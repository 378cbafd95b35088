// The counters at the start of a stage.
#pragma once

#include "sim/world.h"

// Those that last a whole game.
void stage_start_reset_counters(World *world, const Assets *assets);
// Before the player's own start.
void stage_start_reset(Sim *sim, StageId stage);
// After it: puts a replay's values in place, if there are any, and returns those in force.
Carry stage_start_carry(Sim *sim, const Carry *recorded);
Carry stage_carry(const World *world);
// Cards of a stage's second boss have the second pair of background scripts.
void stage_start_practice_background(Sim *sim);

// The stage that follows a cleared one in live play, or STAGE_COUNT when the game is over.
StageId stage_after(const World *world);
