#include "saves/bin.h"

#include <stdio.h>
#include <stdlib.h>

const char *bin_former_name(const char *entry) {
    size_t digits = strspn(entry, "0123456789");
    return digits && entry[digits] == '-' ? entry + digits + 1 : entry;
}

static unsigned long number_of(const SaveName *entry) {
    return strtoul(entry->text, NULL, 10);
}

static int compare_entries(const void *first, const void *second) {
    return (number_of(first) > number_of(second)) - (number_of(first) < number_of(second));
}

void bin_sort(SaveNames *entries) {
    if (entries->count)
        qsort(entries->names, (size_t)entries->count, sizeof *entries->names, compare_entries);
}

bool bin_list(const Storage *storage, SaveNames *entries, Error *error) {
    bool listed = names_list(&storage->files, BIN_FOLDER, "", entries, error);
    bin_sort(entries);
    return listed;
}

static SaveName next_entry(const SaveNames *entries, const char *path) {
    SavePath name;
    unsigned long last = entries->count ? number_of(&entries->names[entries->count - 1]) : 0;
    (void)snprintf(name, sizeof name, "%lu-%.770s", last + 1, name_in_path(path));
    return names_first_free(entries, name);
}

bool bin_move(const Storage *storage, const char *path, SaveName *entry, Error *error) {
    SaveNames entries;
    bool moved = bin_list(storage, &entries, error);
    *entry = next_entry(&entries, path);
    moved = moved && storage_move(storage, path, path_in(BIN_FOLDER, entry->text).text, error);
    free(entries.names);
    return moved;
}

// So that a write that is tried again and again adds one entry.
static bool was_just_added(const Storage *storage, const SaveNames *entries, const char *path,
                           Bytes contents) {
    for (int i = entries->count - 1; i >= 0; i--) {
        const char *entry = entries->names[i].text;
        if (strcmp(bin_former_name(entry), name_in_path(path)) == 0)
            return source_holds(&storage->files, path_in(BIN_FOLDER, entry).text, contents);
    }
    return false;
}

bool bin_add(const Storage *storage, const char *path, Bytes contents, Error *error) {
    SaveNames entries;
    bool added = bin_list(storage, &entries, error) &&
                 (was_just_added(storage, &entries, path, contents) ||
                  storage_write(storage, path_in(BIN_FOLDER, next_entry(&entries, path).text).text,
                                contents, error));
    free(entries.names);
    return added;
}

bool bin_forget(const Storage *storage, const char *path, Bytes contents, Error *error) {
    SaveNames entries;
    bool done = bin_list(storage, &entries, error);
    for (int i = entries.count - 1; done && i >= 0; i--) {
        SaveName entry = path_in(BIN_FOLDER, entries.names[i].text);
        if (strcmp(bin_former_name(entries.names[i].text), name_in_path(path)) == 0 &&
            source_holds(&storage->files, entry.text, contents)) {
            done = storage_remove(storage, entry.text, error);
            break;
        }
    }
    free(entries.names);
    return done;
}

// It is copied, so that its place is never empty. One that cannot be read can still be moved.
bool bin_keep(const Storage *storage, const char *path, Error *error) {
    Buffer file = {0};
    SaveName entry;
    ReadResult result = source_read(&storage->files, path, &file, error);
    bool kept = result == READ_MISSING ||
                (result == READ_DONE ? bin_add(storage, path, buffer_bytes(&file), error)
                                     : bin_move(storage, path, &entry, error));
    buffer_free(&file);
    return kept;
}

bool bin_replace(const Storage *storage, const char *path, Bytes contents, Error *error) {
    return source_holds(&storage->files, path, contents) ||
           (bin_keep(storage, path, error) && storage_write(storage, path, contents, error));
}
