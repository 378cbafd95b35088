// How a start's own values take effect.
#pragma once

#include "sim/world.h"

void practice_start_set_counters(World *world, const StartValues *values);
// Last of all at a stage's start, as thprac does it. Draws no random numbers.
void practice_start_begin_stage(World *world);
// The power in force after a timeline has asked for `power`.
int practice_start_scripted_power(const World *world, int power);
