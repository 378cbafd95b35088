// The replays that the player has saved or brought.
#pragma once

#include "scenes/shell.h"

typedef struct ReplayFile {
    char name[SAVE_PATH_SIZE];
    int slot; // from 1 for the names that the game gives, else 0
    ReplayInfo info;
} ReplayFile;

// Starts as {0}.
typedef struct ReplayFiles {
    int count;
    ReplayFile *files; // the slots first, then the rest by name
} ReplayFiles;

// Replaces the list. A file that cannot be read is left out, with a notice.
void replay_files_scan(ReplayFiles *list, Shell *shell);
void replay_files_free(ReplayFiles *list);
// A failure becomes a notice.
bool replay_files_load(Shell *shell, const char *name, Replay *replay);
