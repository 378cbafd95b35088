// Random access to a replay. A second, unseen Run plays ahead and leaves keyframes and marks; a
// seek restores the nearest keyframe and plays on from it. Positions count displayed frames.
#pragma once

#include "run/history/keyframes.h"
#include "run/history/marks.h"
#include "run/run.h"

// The theatre may take 64 MiB. The rest is for files being unpacked, and for gaps in the heap.
enum { REEL_MEMORY_LIMIT = 44 << 20 };

// The first stage that did not end on its recorded score.
typedef struct Desync {
    bool found;
    StageId stage;
    uint32_t recorded_score, score;
} Desync;

// Read it freely; only `memory_limit` is for others to write.
typedef struct Reel {
    Run *run;       // the one that is watched
    int position;   // of that run
    Run *scout;     // NULL once the whole replay is indexed
    int indexed;    // the scout's position
    bool cut_short; // a stage could not be loaded
    Keyframes keyframes;
    Marks marks;
    Buffer track_starts; // positions, of four bytes each
    Desync desync;
    size_t memory_limit;
    Events unheard;
} Reel;

// `run` is a replay that has just been started, and outlives the Reel.
Reel *reel_create(Run *run, Error *error);
void reel_destroy(Reel *reel);

// Indexes up to so many frames more. When a stage cannot be loaded the reel ends before it.
bool reel_index(Reel *reel, int frames, Error *error);
// An estimate until the whole replay is indexed.
int reel_length(const Reel *reel);

// These go no farther than `indexed`. After a failure the run can only be destroyed.
bool reel_advance(Reel *reel, Events *events, Error *error);
bool reel_seek(Reel *reel, int position, Error *error);

// How long the World's music has been playing.
float reel_music_seconds(const Reel *reel);
// All that the Reel holds now, the scout's files included.
size_t reel_memory(const Reel *reel);
