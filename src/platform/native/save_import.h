// Brings a game folder's scores, options and replays into a profile, the first time that the folder
// is used. The folder is only read, and nothing that the profile already has is replaced.
#pragma once

#include "saves/storage.h"

// After a failure the rest is still copied, and the next start tries again.
bool save_import_once(const Storage *storage, const char *game_folder, Error *error);
