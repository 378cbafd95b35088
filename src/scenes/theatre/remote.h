// The replay theatre as controls outside the picture see it. pwa/launcher/game/theatre-remote.js is
// the other side.
#pragma once

#include "run/history/marks.h"

typedef enum TheatreAction {
    THEATRE_SEEK,          // to a position
    THEATRE_SKIP,          // by so many frames, either way
    THEATRE_STEP,          // likewise, and pauses
    THEATRE_SKIP_TO_MARK,  // the next for 1, the previous for -1
    THEATRE_SET_PAUSED,    // playing from the end starts over
    THEATRE_SET_SPEED,     // as a power of two
    THEATRE_SHOW_INPUTS,   // 1 or 0
    THEATRE_SHOW_HITBOXES, // likewise
    THEATRE_TAKE_OVER,
    THEATRE_LEAVE,
} TheatreAction;

enum { THEATRE_SLOWEST = -2, THEATRE_FASTEST = 4 };

// Of the practice tools, which a take-over leads to.
enum { TOOLS_NONE, TOOLS_MENU, TOOLS_ALL };

// All 32-bit numbers, for the page to read as an array.
typedef struct TheatreStatus {
    int32_t length; // 0 outside the theatre
    int32_t position;
    int32_t paused, speed, shows_inputs, shows_hitboxes;
    int32_t tools; // those that work now
    Marks marks;
} TheatreStatus;
