// Stages as players number them.
#pragma once

#include "formats/game.h"

static inline const char *stage_short_name(StageId stage) {
    static const char *const NAMES[STAGE_COUNT] = {"1", "2",  "3",  "4A",   "4B",
                                                   "5", "6A", "6B", "Extra"};
    return NAMES[stage];
}
