// The game's own files, from the paths that the player gives. Every error names the path.
#pragma once

#include "formats/archive.h"
#include "formats/replay.h"

// What --data names.
typedef struct GameData {
    Buffer file;
    Archive archive;
    char *folder; // that holds the archive
} GameData;

// `path` is a game folder, or the archive itself. On failure there is nothing to close.
bool game_data_open(GameData *data, const char *path, Error *error);
bool game_data_open_file(GameData *data, const char *path, Error *error);
// Reads the start alone, which tells everything but a damaged end from a good one.
ArchiveVerdict archive_file_identify(const char *path, Error *error);
// Reads an archive's file without opening it. Of one past the limit, only says what it is.
bool archive_file_read(const char *path, Buffer *out, Error *error);
void game_data_close(GameData *data);

bool replay_file_read(Replay *replay, const char *path, Error *error);
