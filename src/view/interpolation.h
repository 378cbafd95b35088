// Pictures between two steps, for displays above 60 Hz. A quad moves from where the quad with its
// id was a step ago; everything else is as in the newer step.
#pragma once

#include "view/draw_list.h"

enum { INTERPOLATION_TABLE_SIZE = 1 << 15 }; // over twice a list's capacity

// About 6 MB: allocate it, as zeros.
typedef struct Interpolation {
    DrawQuad steps[2][DRAW_LIST_CAPACITY];
    int counts[2];
    int newer;                                // which of the two
    uint16_t sources[DRAW_LIST_CAPACITY];     // for each newer quad, the older one plus 1, or 0
    uint16_t table[INTERPOLATION_TABLE_SIZE]; // the older quads by id, likewise
} Interpolation;

// Call it with each list that the game draws.
void interpolation_take_step(Interpolation *interpolation, const DrawList *list);
// Moves the quads of that list, or of the same step drawn afresh. `share` runs from 0, the step
// before, to 1, its own.
void interpolation_place(const Interpolation *interpolation, float share, DrawList *list);
