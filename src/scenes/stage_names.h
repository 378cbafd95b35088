// Stages as players number them.
#pragma once

#include "formats/game.h"

static inline const char *stage_short_name(StageId stage) {
    static const char *const NAMES[STAGE_COUNT] = {
#define STAGE(name) name,
#include "scenes/stage_names.def"
#undef STAGE
    };
    return NAMES[stage];
}
