// One profile's saves, as a folder laid out like the original's own.
#pragma once

#include "saves/storage.h"

// Holds the layout's version, and is what a running game locks.
#define SAVE_FOLDER_VERSION_FILE ".version"

typedef struct SaveFolder SaveFolder;

// Creates `root`/`profile` and keeps other copies of the game out of it until it is closed.
SaveFolder *save_folder_open(const char *root, const char *profile, Error *error);
// Accepts NULL.
void save_folder_close(SaveFolder *saves);

const Storage *save_folder_storage(const SaveFolder *saves);
