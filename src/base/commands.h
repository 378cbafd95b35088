// Keys for the replay theatre and the practice tools. They lie outside the original's input word,
// so neither the simulation nor a replay ever sees them. An Input follows them like buttons.
#pragma once

#include <stdint.h>

typedef uint16_t Commands;

enum {
    COMMAND_PAUSE = 1 << 0,
    COMMAND_STEP_BACK = 1 << 1,
    COMMAND_STEP_ON = 1 << 2,
    COMMAND_SHOW_INPUTS = 1 << 3,
    COMMAND_SHOW_HITBOXES = 1 << 4,
    COMMAND_ASSIST = 1 << 5, // takes a replay over, or opens the practice menu
    COMMAND_REWIND = 1 << 6,
    COMMAND_SAVE_STATE = 1 << 7,
    COMMAND_LOAD_STATE = 1 << 8,
    COMMAND_RETRY = 1 << 9,
    COMMAND_SAVE_REPLAY = 1 << 10,
};
