// What the player fails at most, by the card history and the drills' counts together.
#pragma once

#include "training/drills.h"

enum { WEAKEST_CAPACITY = 8, WEAKEST_RECENT_ATTEMPTS = 20 };

typedef struct Weakness {
    DrillStart start;
    int attempts, captures;
} Weakness;

typedef struct Weakest {
    int count;
    Weakness list[WEAKEST_CAPACITY]; // the weakest first
} Weakest;

// Among the places of the model's shot type and difficulty that have been failed. Each start has
// the model's values and aids. A drill counts with its recent attempts, so progress shows soon.
Weakest weakest_find(const Drills *drills, const Score *score, const DrillStart *model);
