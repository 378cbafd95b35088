#include "support/memory_storage.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"

static MemoryFile *find(MemoryStorage *memory, const char *path) {
    for (int i = 0; i < COUNT_OF(memory->files); i++)
        if (!strcmp(memory->files[i].path, path))
            return &memory->files[i];
    return NULL;
}

Buffer *memory_storage_find(MemoryStorage *memory, const char *path) {
    MemoryFile *file = find(memory, path);
    return file ? &file->contents : NULL;
}

static void remove_file(void *memory, const char *path) {
    MemoryFile *file = find(memory, path);
    if (file) {
        buffer_free(&file->contents);
        file->path[0] = '\0';
    }
}

void memory_storage_put(MemoryStorage *memory, const char *path, Bytes contents) {
    remove_file(memory, path);
    MemoryFile *file = find(memory, "");
    if (!file)
        abort();
    (void)snprintf(file->path, sizeof file->path, "%s", path);
    buffer_append(&file->contents, contents.data, contents.size);
}

static bool read_file(void *memory, const char *path, Buffer *out) {
    const Buffer *contents = memory_storage_find(memory, path);
    if (contents)
        buffer_append(out, contents->data, contents->size);
    return contents;
}

static bool write_file(void *context, const char *path, Bytes contents, Error *error) {
    MemoryStorage *memory = context;
    if (memory->full)
        return error_set(error, "the storage is full");
    memory_storage_put(memory, path, contents);
    return true;
}

static void list_files(void *context, const char *folder, void (*visit)(void *, const char *),
                       void *user) {
    const MemoryStorage *memory = context;
    size_t length = strlen(folder);
    for (int i = 0; i < COUNT_OF(memory->files); i++) {
        const char *path = memory->files[i].path;
        if (!strncmp(path, folder, length) && path[length] == '/')
            visit(user, path + length + 1);
    }
}

void memory_storage_open(MemoryStorage *memory) {
    *memory = (MemoryStorage){.storage = {memory, read_file, write_file, remove_file, list_files}};
}

void memory_storage_close(MemoryStorage *memory) {
    for (int i = 0; i < COUNT_OF(memory->files); i++)
        buffer_free(&memory->files[i].contents);
}
