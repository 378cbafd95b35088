// The replays that the player has saved or brought.
#pragma once

#include "scenes/shell.h"

typedef struct ReplayFile {
    SavePath name;
    int slot; // from 1 for the names that the game gives, else 0
    bool has_info;
    ReplayInfo info;
    bool is_training;
} ReplayFile;

// Starts as {0}.
typedef struct ReplayFiles {
    int count;
    ReplayFile *files; // the slots first, then the rest by name
} ReplayFiles;

// Replaces the list. It opens no file, as there may be thousands.
void replay_files_scan(ReplayFiles *list, Shell *shell);
// Gets the info of `count` rows, opening at most that many files. One that cannot be read leaves
// the list, with a notice, and the row that moves up to take its place waits for the next call.
void replay_files_read_rows(ReplayFiles *list, Shell *shell, int first, int count);
void replay_files_free(ReplayFiles *list);
// A failure becomes a notice.
bool replay_files_load(Shell *shell, const char *name, Replay *replay);
