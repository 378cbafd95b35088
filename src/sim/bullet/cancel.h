// Clearing the screen of bullets and lasers. All but the last also start the cancel guard.
#pragma once

#include "sim/sim.h"

// Everything but cancel-proof lasers turns into attracted stars (the original's mode 1).
void bullets_cancel_to_items(Sim *sim);
// Everything fades, leaving items only inside the player's cancel areas (mode 4).
void bullets_cancel_quietly(Sim *sim);
// Everything fades and leaves stars; each bullet shows a rising score, up to `highest_score`.
// Returns the sum, which the caller awards.
int32_t bullets_cancel_for_bonus(Sim *sim, int32_t highest_score);
void bullets_cancel_within(Sim *sim, Vec3 center, float radius);
