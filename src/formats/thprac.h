// The start that thprac, a practice tool for the original, notes after a replay.
#pragma once

#include "base/bytes.h"
#include "formats/start_values.h"

typedef enum ThpracKind {
    THPRAC_NONE,
    THPRAC_VALUES,
    THPRAC_WARP, // it also rewrites the original's scripts, by tables of its own
    THPRAC_UNREADABLE,
} ThpracKind;

typedef struct ThpracStart {
    ThpracKind kind;
    StartValues values;
} ThpracStart;

ThpracStart thprac_read(Bytes json);
