// Many Worlds in little memory: one whole, and a chain of deltas along which it moves either way.
#pragma once

#include "base/bytes.h"
#include "sim/world.h"

typedef struct Keyframe {
    int position; // the owner's measure of time, which never falls along the chain
    Buffer delta; // to and from the keyframe before
} Keyframe;

// Starts as {0}.
typedef struct Keyframes {
    Keyframe *chain;
    int count;
    size_t delta_bytes;
    World *world; // of the keyframe at `cursor`
    int cursor;
} Keyframes;

void keyframes_add(Keyframes *keyframes, int position, const World *world);
// The last one at or before the position, or else the first.
int keyframes_find(const Keyframes *keyframes, int position);
// Holds until the next call that changes the keyframes.
const World *keyframes_world(Keyframes *keyframes, int index);

void keyframes_forget_after(Keyframes *keyframes, int index);
// These two bring `delta_bytes` within a budget. Thinning keeps both ends and the gaps even, and
// borrows the memory of a World while it works.
void keyframes_forget_oldest(Keyframes *keyframes, size_t budget);
void keyframes_thin(Keyframes *keyframes, size_t budget);
void keyframes_free(Keyframes *keyframes);
