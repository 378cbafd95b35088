// The game's own files, from the paths that the player gives. Every error names the path.
#pragma once

#include "disk/archive_file.h"
#include "formats/replay.h"

// `path` is a game folder, or the archive itself. On failure there is nothing to close.
bool game_data_open(GameData *data, const char *path, Error *error);

bool replay_file_read(Replay *replay, const char *path, Error *error);
