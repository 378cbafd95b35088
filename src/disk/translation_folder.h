// Reads a language patch, and those that it depends on, from the player's game folder.
#pragma once

#include "disk/tree.h"
#include "formats/translation/translation.h"

enum { PATCH_NAME_SIZE = 96 };

// The language patches that have something for this game.
TreeEntries translation_folder_list(const Tree *tree, const char *game_folder);
// `name` is a folder in repos/thpatch or thcrap/repos/thpatch; the result is NULL without it.
// Files and dependencies that cannot be used are left out. `complaint` becomes the gravest
// thing that is wrong, and is empty for a sound patch.
Translation *translation_folder_read(const Tree *tree, const char *game_folder, const char *name,
                                     Error *complaint);
