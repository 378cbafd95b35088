// The Linux program's command line.
#pragma once

#include "base/error.h"
#include "scenes/remote.h"
#include "scenes/strings.h"

typedef enum ScreenChoice { SCREEN_AS_SAVED, SCREEN_WINDOWED, SCREEN_FULL } ScreenChoice;

// Each works on the saves, in place of playing.
typedef enum SaveCommand {
    SAVES_NO_COMMAND,
    SAVES_IMPORT,
    SAVES_DELETE,
    SAVES_BRING_BACK,
    SAVES_LIST_BIN,
    SAVES_EMPTY_BIN,
} SaveCommand;

enum { ASSIGNMENT_LIMIT = 64 };

// Paths point into the arguments, and are NULL when not given.
typedef struct Options {
    const char *data_dir, *save_dir, *replay;
    const char *assignments[ASSIGNMENT_LIMIT]; // each --set
    int assignment_count;
    bool remember;
    SaveCommand save_command;
    const char *const *operands; // the command's; they end with NULL
    ScreenChoice screen;
    Language language;
    Opening opening;
    bool error_dialog;
    bool help;
} Options;

extern const char OPTIONS_HELP[];

// `options` comes in holding the defaults.
bool options_parse(int count, char *const *arguments, Options *options, Error *error);
