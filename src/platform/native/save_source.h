// Files on disk, as saves are merged from them. They are only read.
#pragma once

#include "saves/storage.h"

// Both borrow what they are given.
FileSource source_of_folder(const char *folder);
// These files, as if they lay in one folder. The list ends with NULL.
FileSource source_of_files(const char *const *paths);
