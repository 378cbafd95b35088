// Keys for the replay theatre and for training. They lie outside the original's input word, so
// neither the simulation nor a replay ever sees them. An Input follows them like buttons.
#pragma once

#include <assert.h>
#include <stdint.h>

typedef uint16_t Commands;

enum {
#define COMMAND(id, ...) COMMAND_BIT_##id,
#include "base/commands.def"
#undef COMMAND
    COMMAND_BITS_USED,
};
static_assert(COMMAND_BITS_USED <= 8 * sizeof(Commands), "Each command is a bit of Commands");

enum {
#define COMMAND(id, ...) COMMAND_##id = 1 << COMMAND_BIT_##id,
#include "base/commands.def"
#undef COMMAND
};
