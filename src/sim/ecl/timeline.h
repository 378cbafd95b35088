// Timelines: the scripts that spawn a stage's enemies and start its dialogue.
#pragma once

#include "formats/ecl.h"
#include "sim/sim.h"

enum { TIMELINE_SIGNAL_COUNT = 4, TIMELINE_NO_SIGNAL = -1 };

typedef struct Timeline {
    Timer clock;
    uint32_t offset; // of the next instruction; 0 once it has stopped
} Timeline;

typedef struct Timelines {
    Timeline slots[ECL_TIMELINE_CAPACITY];
    int32_t signals[TIMELINE_SIGNAL_COUNT];
    bool spawns_blocked;
} Timelines;

void timelines_begin_stage(Sim *sim);
void timelines_update(Sim *sim);
