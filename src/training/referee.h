// Follows one attempt, frame by frame, and says how it went.
#pragma once

#include "training/drill_start.h"

enum { REFEREE_HIT_PLACES = 8 };

typedef struct Referee {
    Section section;
    SectionProgress progress;
    bool is_over; // the section has ended, or the game
    Attempt attempt;
    Vec2 hit_places[REFEREE_HIT_PLACES]; // of the first hits
    Stats first, last;                   // at the start, and a frame ago
} Referee;

void referee_begin(Referee *referee, const Section *section, const World *world);
// After each frame of gameplay.
void referee_note_frame(Referee *referee, const World *world);

// Whether an attempt that the player has broken off counts. Any hit or bomb does. So does a retry,
// unless it came at once; leaving a clean attempt must not cost her a streak.
bool referee_counts_broken_off(const Referee *referee, bool for_retry);

// What a start's aids press for the player. They are inputs like hers, so replays need no more.
Buttons aided_keys(const DrillStart *start, const World *world);
