// The recent past of a live game: a keyframe a second, and the keys in between.
#pragma once

#include "run/history/keyframes.h"
#include "run/run.h"

// Starts as {0}.
typedef struct Rewind {
    Keyframes keyframes;
    Buffer keys;   // of each frame, by position
    bool unbroken; // the World follows from the last keyframe and the keys
} Rewind;

// Before each step. Time under a menu is left out.
void rewind_note(Rewind *rewind, const World *world, Buttons keys);
// When the World has changed other than by a step.
void rewind_break(Rewind *rewind);
// How many frames it can go back.
int rewind_reach(const Rewind *rewind);
// Goes back so many frames, or as far as it can, and forgets what came after.
bool rewind_go_back(Rewind *rewind, Run *run, int frames, Error *error);
void rewind_free(Rewind *rewind);
