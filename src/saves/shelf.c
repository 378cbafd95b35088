#include "saves/shelf.h"

#include <stdlib.h>

#include "base/hash.h"

bool shelf_open(Shelf *shelf, Error *error) {
    if (shelf->listed)
        return true;
    shelf_free(shelf);
    shelf->listed = names_list(&shelf->storage->files, shelf->folder, "", &shelf->files, error);
    for (int i = 0; i < shelf->files.count; i++)
        shelf->files.names[i].stamp = 0;
    return shelf->listed;
}

bool shelf_holds(Shelf *shelf, const char *ending, uint64_t hash) {
    Buffer contents = {0};
    Error ignored;
    bool found = false;
    for (int i = 0; i < shelf->files.count && !found; i++) {
        SaveName *file = &shelf->files.names[i];
        if (!file->stamp && name_ends_with(file->text, ending)) {
            source_read(&shelf->storage->files, path_in(shelf->folder, file->text).text, &contents,
                        &ignored);
            file->stamp = hash_bytes(buffer_bytes(&contents));
        }
        found = file->stamp == hash;
    }
    buffer_free(&contents);
    return found;
}

bool shelf_add(Shelf *shelf, const char *name, Bytes contents, Error *error) {
    SaveName place = names_first_free(&shelf->files, name);
    if (!storage_write(shelf->storage, path_in(shelf->folder, place.text).text, contents, error))
        return false;
    names_add(&shelf->files, place.text, hash_bytes(contents));
    return true;
}

void shelf_free(Shelf *shelf) {
    free(shelf->files.names);
    shelf->files = (SaveNames){0};
    shelf->listed = false;
}
