// A Storage that keeps its files in memory.
#pragma once

#include "saves/storage.h"

typedef struct MemoryFile {
    char path[128]; // empty when unused
    Buffer contents;
} MemoryFile;

typedef struct MemoryStorage {
    Storage storage;
    bool full; // every write fails
    MemoryFile files[64];
} MemoryStorage;

void memory_storage_open(MemoryStorage *memory);
void memory_storage_close(MemoryStorage *memory);
// NULL when there is none.
Buffer *memory_storage_find(MemoryStorage *memory, const char *path);
void memory_storage_put(MemoryStorage *memory, const char *path, Bytes contents);
