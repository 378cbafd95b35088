// One profile's saves, as a folder laid out like the original's own.
#pragma once

#include "saves/storage.h"

typedef struct SaveFolder SaveFolder;

// Creates `root`/`profile` and keeps other copies of the game out of it until it is closed.
SaveFolder *save_folder_open(const char *root, const char *profile, Error *error);
// Accepts NULL.
void save_folder_close(SaveFolder *saves);

const Storage *save_folder_storage(const SaveFolder *saves);
