// Saved states. Each is stored as the replay that leads to it, so it opens in any later release.
// Its World is only kept while the program runs, to load it at once.
#pragma once

#include "run/run_state.h"
#include "saves/profile.h"

// Beyond the numbered slots come the states that a restore found different from those here.
enum { NUMBERED_STATE_SLOTS = 4, STATE_SLOT_CAPACITY = 12 };

typedef struct StateSlot {
    SaveName path;
    bool is_used;
    Buffer last_file, file_before; // of the states saved since the slots were opened
    ShotType shot;
    Difficulty difficulty;
    StageId stage;
    uint32_t frame;
    RunState *state; // NULL until it is saved or fetched
} StateSlot;

// Starts as {0}.
typedef struct StateSlots {
    const Profile *profile;
    int count;
    StateSlot list[STATE_SLOT_CAPACITY];
} StateSlots;

// A stored state being played again, unseen. Starts as {0}.
typedef struct StateFetch {
    StateSlot *slot; // NULL while there is none
    Replay replay;
    Run *run;
    uint32_t played, length; // frames
} StateFetch;

void state_slots_open(StateSlots *slots, const Profile *profile);
void state_slots_free(StateSlots *slots);
// A game that is over, or in a stage's first frame, has nothing to go back to.
bool state_can_be_saved(const World *world);
// After a failure the slot still holds the state, until the slots are freed.
bool state_slots_save(StateSlots *slots, int slot, const Run *run, const ReplayLabel *label,
                      Error *error);

// Of the setup, only what it shows of the player's records counts. A failure ends the fetch.
bool state_fetch_begin(StateFetch *fetch, StateSlots *slots, int slot, const Archive *archive,
                       const GameSetup *setup, Error *error);
// It also ends once the slot has its state.
bool state_fetch_advance(StateFetch *fetch, int frames, Error *error);
void state_fetch_end(StateFetch *fetch);
