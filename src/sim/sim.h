// What simulation code is handed for the length of one call into the World.
#pragma once

#include "base/fault.h"
#include "base/rng.h"
#include "base/timer.h"
#include "base/util.h"
#include "base/vec.h"
#include "formats/game.h"
#include "sim/events.h"

typedef struct World World;
typedef struct Assets Assets;
typedef struct AnmContext AnmContext;

typedef struct Sim {
    World *world;
    const Assets *assets;
    Events *events;
    FaultLog *faults;
    AnmContext *anm;
    Rng *rng;     // the World's
    Tempo *tempo; // the World's
} Sim;

static inline void sim_play_sound(Sim *sim, int sound) {
    events_play_sound(sim->events, sound);
}

// Panned by a field position.
static inline void sim_play_sound_at(Sim *sim, int sound, float x) {
    events_add_sound(sim->events, (SoundEvent){.sound = (uint8_t)sound, .panned = true, .x = x});
}

static inline void sim_fault(Sim *sim, const char *file, int script, uint32_t offset,
                             const char *what) {
    fault_report(sim->faults, file, script, offset, what);
}
