// Reads a language patch, and those that it depends on, from the player's game folder.
#pragma once

#include "formats/translation/translation.h"

// `name` is a folder in repos/thpatch or thcrap/repos/thpatch; the result is NULL without it.
// Files and dependencies that cannot be used are left out. `complaint` tells of either.
Translation *translation_folder_read(const char *game_folder, const char *name, Error *complaint);
