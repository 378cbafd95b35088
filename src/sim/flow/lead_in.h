// A start in mid-stage. A stand-in who cannot lose plays up to it, so that the stage is as a whole
// run would leave it. Stored attempts depend on these rules, so they cannot change.
#pragma once

#include "formats/start_values.h"
#include "sim/sim.h"

#define LEAD_IN_ENDLESS UINT32_MAX

typedef struct LeadIn {
    uint32_t frames;    // 0 when there is none, or once the player has the game
    StartValues values; // which take effect then
} LeadIn;

// Before each tick: keeps the stand-in alive, or hands the game over when her frames are played.
void lead_in_update(World *world, const Assets *assets);
