// An archive that is read from a file. Every error names the path.
#pragma once

#include "disk/tree.h"
#include "formats/archive.h"

// What --data names.
typedef struct GameData {
    Buffer file;
    Archive archive;
    char *folder; // that holds the archive
} GameData;

// Reads an archive's file on disk without opening it. Of one past the limit, only says what it is.
bool archive_file_read(const char *path, Buffer *out, Error *error);
// Reads the start alone, which tells everything but a damaged end from a good one. A file that is
// empty or cannot be read is no archive.
ArchiveVerdict archive_file_guess(const Tree *tree, const char *path);

// On failure there is nothing to close, and `verdict` is ARCHIVE_OK if the file could not be read.
bool game_data_open_file(GameData *data, const Tree *tree, const char *path,
                         ArchiveVerdict *verdict, Error *error);
void game_data_close(GameData *data);
