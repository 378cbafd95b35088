// One folder of a Storage, in which files are known by their contents.
#pragma once

#include "saves/names.h"

// Starts as {storage, folder}. Files are listed and read only when they are needed.
typedef struct Shelf {
    const Storage *storage;
    const char *folder;
    bool listed;
    SaveNames files; // each stamp is a hash of the contents, or 0 until they are read
} Shelf;

// The other calls need this to have worked.
bool shelf_open(Shelf *shelf, Error *error);
// Among the files whose names end so.
bool shelf_holds(Shelf *shelf, const char *ending, uint64_t hash);
// Under `name`, or one like it if that is taken.
bool shelf_add(Shelf *shelf, const char *name, Bytes contents, Error *error);
void shelf_free(Shelf *shelf);
