#include "support/memory_storage.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "saves/names.h"

static MemoryFile *find(const MemoryStorage *memory, const char *path) {
    for (int i = 0; i < memory->count; i++)
        if (!strcmp(memory->files[i]->path, path))
            return memory->files[i];
    return NULL;
}

Buffer *memory_storage_find(MemoryStorage *memory, const char *path) {
    MemoryFile *file = find(memory, path);
    return file ? &file->contents : NULL;
}

static bool remove_file(void *memory, const char *path, Error *error) {
    MemoryFile *file = find(memory, path);
    if (!file)
        return error_set(error, "there is no %s", path);
    buffer_free(&file->contents);
    file->path[0] = '\0';
    return true;
}

static bool move_file(void *memory, const char *from, const char *to, Error *error) {
    MemoryFile *file = find(memory, from);
    if (!file || find(memory, to))
        return error_set(error, "%s cannot become %s", from, to);
    (void)snprintf(file->path, sizeof file->path, "%s", to);
    return true;
}

void memory_storage_put(MemoryStorage *memory, const char *path, Bytes contents) {
    Buffer copy = {0};
    Error ignored;
    buffer_append(&copy, contents.data, contents.size);
    remove_file(memory, path, &ignored);
    MemoryFile *file = find(memory, "");
    if (!file) {
        memory->files =
            memory_resize((void *)memory->files, (size_t)memory->count + 1, sizeof(MemoryFile *));
        file = memory->files[memory->count++] = memory_allocate(1, sizeof *file);
    }
    (void)snprintf(file->path, sizeof file->path, "%s", path);
    file->contents = copy;
}

static ReadResult read_file(void *memory, const char *path, Buffer *out, Error *error) {
    (void)error;
    const Buffer *contents = memory_storage_find(memory, path);
    if (contents)
        buffer_append(out, contents->data, contents->size);
    return contents ? READ_DONE : READ_MISSING;
}

static bool write_file(void *context, const char *path, Bytes contents, Error *error) {
    MemoryStorage *memory = context;
    if (memory->full)
        return error_set(error, "the storage is full");
    memory_storage_put(memory, path, contents);
    return true;
}

static bool list_files(void *context, const char *folder, VisitFile *visit, void *user,
                       Error *error) {
    (void)error;
    const MemoryStorage *memory = context;
    for (int i = 0; i < memory->count; i++) {
        const MemoryFile *file = memory->files[i];
        const char *name = name_in_path(file->path);
        if (name[0] && !strcmp(path_in(folder, name).text, file->path))
            visit(user, name, hash_bytes(buffer_bytes(&file->contents)));
    }
    return true;
}

static bool list_with_folders(void *context, const char *folder, VisitFile *visit, void *user,
                              Error *error) {
    const MemoryStorage *memory = context;
    SaveNames folders = {0};
    for (int i = 0; i < memory->count && !folder[0]; i++) {
        SaveName top = path_in("", memory->files[i]->path);
        char *slash = strchr(top.text, '/');
        if (!slash)
            continue;
        *slash = '\0';
        if (!names_find(&folders, top.text)) {
            names_add(&folders, top.text, 0);
            visit(user, top.text, 0);
        }
    }
    free(folders.names);
    return list_files(context, folder, visit, user, error);
}

FileSource memory_storage_source(MemoryStorage *memory) {
    return (FileSource){memory, read_file, list_with_folders};
}

void memory_storage_open(MemoryStorage *memory) {
    *memory = (MemoryStorage){.storage = {.files = {memory, read_file, list_files},
                                          .write = write_file,
                                          .move = move_file,
                                          .remove = remove_file}};
}

void memory_storage_close(MemoryStorage *memory) {
    for (int i = 0; i < memory->count; i++) {
        buffer_free(&memory->files[i]->contents);
        free(memory->files[i]);
    }
    free((void *)memory->files);
    memory->files = NULL;
    memory->count = 0;
}
