// Where drills are kept: one file for each, named by its id. A file is only ever joined with
// another copy of its drill, so no order of saves, restores and imports loses or doubles a count.
#pragma once

#include "formats/drill_file.h"
#include "saves/names.h"

#define DRILL_FOLDER "drill"
#define DRILL_ENDING ".drill"

SaveName drill_store_path(uint64_t id);
// Joins the file with the stored one, or adds it. A stored one that is no drill goes to the bin.
bool drill_store_join(const Storage *storage, Bytes file, bool *changed, Error *error);
// Whether the drill has been deleted here, with all that this file says of it.
bool drill_store_has_binned(const Storage *storage, Bytes file);
