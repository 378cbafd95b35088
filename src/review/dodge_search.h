// Looks for a way past a hit without a bomb, by playing many futures from one moment.
#pragma once

#include "review/death.h"
#include "run/autoplay/pilot.h"
#include "run/run.h"

// Each way to start is held for a while, and then the autoplayer steers.
enum { DODGE_OPENINGS = 17, DODGE_HOLDS = 2, DODGE_TRIES = DODGE_OPENINGS * DODGE_HOLDS + 1 };

// Plays try number `attempt` on a live run that stands before the hit. True if she is still unhit
// SAFE_FRAMES after `hit_frame`.
bool dodge_try(Run *run, Pilot *pilot, uint32_t hit_frame, int attempt, Dodge *dodge);
