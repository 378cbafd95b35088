// The Linux program's command line.
#pragma once

#include "base/error.h"

typedef enum ScreenChoice { SCREEN_AS_SAVED, SCREEN_WINDOWED, SCREEN_FULL } ScreenChoice;

enum { ASSIGNMENT_LIMIT = 64 };

// Paths point into the arguments, and are NULL when not given.
typedef struct Options {
    const char *data_dir, *save_dir, *replay;
    const char *assignments[ASSIGNMENT_LIMIT]; // each --set
    int assignment_count;
    bool remember;
    ScreenChoice screen;
    bool japanese;
    bool error_dialog;
    bool help;
} Options;

extern const char OPTIONS_HELP[];

// `options` comes in holding the defaults.
bool options_parse(int count, char *const *arguments, Options *options, Error *error);
