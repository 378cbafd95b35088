// Night blindness: the field is dark but for a circle around the player.
#pragma once

#include "sim/anm/anm_vm.h"
#include "sim/sim.h"

// A native routine sets alpha and radius; the end of a spell card sets alpha to 0.
typedef struct Darkness {
    int32_t alpha; // shown while positive
    float radius;
    AnmVm hole;
} Darkness;

void darkness_begin_stage(Sim *sim);
// After the bullets' draw phase.
void darkness_draw_phase(Sim *sim);
