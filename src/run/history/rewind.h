// The recent past of a live game: a keyframe a second, and the keys in between.
#pragma once

#include "run/history/keyframes.h"
#include "run/run.h"

// The recording of a game that was left for another.
typedef struct RewindBranch {
    int position;
    Recording recording;
} RewindBranch;

// Starts as {0}.
typedef struct Rewind {
    Keyframes keyframes;
    Buffer keys;   // of each frame, by position
    bool unbroken; // the World follows from the last keyframe and the keys
    int branch_count;
    RewindBranch *branches;
} Rewind;

// Before each step. Time under a menu is left out.
void rewind_note(Rewind *rewind, const World *world, Buttons keys);
// When the World has changed other than by a step.
void rewind_break(Rewind *rewind);
// Before the run is given another game's state, so that going back restores its recording too.
void rewind_branch(Rewind *rewind, const Run *run);
// How many frames it can go back.
int rewind_reach(const Rewind *rewind);
// Goes back so many frames, or as far as it can, and forgets what came after.
bool rewind_go_back(Rewind *rewind, Run *run, int frames, Error *error);
void rewind_free(Rewind *rewind);
