// A live game at one moment, with the recording that leads there. It is a cache: to store one,
// write its recording as a replay, which run_catch_up plays to the same moment.
#pragma once

#include "run/run.h"

// Starts as {0}. Too large for the stack.
typedef struct RunState {
    World world;
    Recording recording;
} RunState;

void run_save_state(const Run *run, RunState *state);
// The run is a live one of the same archive. After a failure it can only be destroyed.
bool run_load_state(Run *run, const RunState *state, Error *error);
// The start of training at `moment`, an earlier World of a run that is still in its lead-in.
void run_state_hand_over(RunState *state, const Run *led_in, const World *moment,
                         const StartValues *values);
void run_state_free(RunState *state);
// Frees one that was allocated by itself, too. Accepts NULL.
void run_state_destroy(RunState *state);

// Ends a live game's lead-in now: the player has the game, with these values.
void run_hand_over(Run *run, const StartValues *values);
// From now on the game's replay says that it is training.
void run_mark_training(Run *run);

// Plays a replay on, unseen, by up to so many frames. Once it has `arrived` at its last input,
// run_take_over goes on from there. After a failure the run can only be destroyed.
bool run_catch_up(Run *run, int frames, bool *arrived, Error *error);
// Plays a replay that has just been started up to the player's own start.
void run_skip_lead_in(Run *run);
