// The bin: every file that was deleted or replaced, as "bin/NUMBER-NAME". Numbers count up.
#pragma once

#include "saves/names.h"

// Deletes a file. `entry` gets its name in the bin.
bool bin_move(const Storage *storage, const char *path, SaveName *entry, Error *error);
// Adds a file under the last part of `path`, unless it was the last of that name to be added.
bool bin_add(const Storage *storage, const char *path, Bytes contents, Error *error);
// Keeps the file as it is now, if there is one, before it is changed.
bool bin_keep(const Storage *storage, const char *path, Error *error);
// Writes a file. A different one that is in its place goes to the bin first.
bool bin_replace(const Storage *storage, const char *path, Bytes contents, Error *error);

// Deletes for good the newest entry that was at `path` and has these contents, if there is one.
bool bin_forget(const Storage *storage, const char *path, Bytes contents, Error *error);

// The oldest first.
void bin_sort(SaveNames *entries);
// Sorted. Release `entries` after a failure too.
bool bin_list(const Storage *storage, SaveNames *entries, Error *error);
// The name that an entry had outside the bin.
const char *bin_former_name(const char *entry);
