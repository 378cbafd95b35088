// A Storage that keeps its files in memory.
#pragma once

#include "saves/storage.h"

typedef struct MemoryFile {
    SavePath path; // empty when unused
    Buffer contents;
} MemoryFile;

typedef struct MemoryStorage {
    Storage storage;
    bool full; // every write fails
    int count;
    MemoryFile **files;
} MemoryStorage;

void memory_storage_open(MemoryStorage *memory);
void memory_storage_close(MemoryStorage *memory);
// NULL when there is none.
Buffer *memory_storage_find(MemoryStorage *memory, const char *path);
void memory_storage_put(MemoryStorage *memory, const char *path, Bytes contents);
// Its files as a game folder or an export offers them: with the folders at its top.
FileSource memory_storage_source(MemoryStorage *memory);
