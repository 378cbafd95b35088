// Finds the game in a folder as the launcher does, so that letter case, renamed copies, stray files
// and a parent folder given by mistake do no harm.
#pragma once

#include "disk/game_files.h"

// Opens the nearest archive of the game in or below `folder`.
bool game_search(GameData *data, const char *folder, Error *error);
// The path of the folder's music file, or NULL. Release with free().
char *music_search(const char *folder);
