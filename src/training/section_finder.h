// Finds a stage's sections by playing it. A stand-in who cannot lose shoots at whatever boss is
// there, so it needs no table of any game's scripts. Her game is also the lead-in to every start.
#pragma once

#include "run/history/keyframes.h"
#include "run/run_state.h"
#include "training/section.h"

enum { SECTION_CAPACITY = 96 };

// What the stand-in has seen of the part that she is in.
typedef struct SectionWatch {
    Section section;
    bool is_open, has_fired;
    int spawns;
    uint32_t last_spawn_frame;
    uint64_t subs_seen[SLOT_SET_WORDS(BOSS_PHASE_LIMIT)];
} SectionWatch;

// Read it freely. The list is complete once it is `done`.
typedef struct SectionFinder {
    bool done;
    int count;
    Section sections[SECTION_CAPACITY];
    uint32_t last_frame;

    Run *run;
    Buffer keys; // the stand-in's, for each frame
    Keyframes keyframes;
    Recording recording; // of her whole game
    SectionWatch watch;
    uint32_t dialogue_frame; // 0 unless a dialogue has come since the last section
} SectionFinder;

// Of the start, only the stage, shot type and difficulty count, so that the same three always give
// the same frames.
SectionFinder *section_finder_create(const Archive *archive, const GameSetup *setup, Error *error);
void section_finder_destroy(SectionFinder *finder);
void section_finder_advance(SectionFinder *finder, int frames);

// The stand-in's game at a frame, which is brought between 1 and `last_frame`. The finder must be
// done. The result holds until the next call.
const Run *section_finder_seek(SectionFinder *finder, uint32_t frame);
