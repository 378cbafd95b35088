#include "disk/translation_folder.h"

#include <stdlib.h>

#include "base/util.h"
#include "disk/files.h"

typedef struct Reading {
    Translation *translation;
    int entries, used, failures;
    Error first_failure;
} Reading;

static void note_failure(Reading *reading, const Error *error) {
    if (reading->failures++ == 0)
        reading->first_failure = *error;
}

static void read_file(Reading *reading, const char *path, const char *path_in_patch) {
    Buffer file = {0};
    Error error;
    reading->used++;
    if (!file_read(path, TRANSLATION_FILE_LIMIT, &file, &error) ||
        !translation_add_file(reading->translation, path_in_patch, buffer_bytes(&file), &error))
        note_failure(reading, &error);
    buffer_free(&file);
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited.
static void read_folder(Reading *reading, const char *folder, const char *prefix, int depth) {
    Listing listing = {0};
    Error error;
    if (!folder_list(folder, &listing, &error))
        note_failure(reading, &error);
    for (int i = 0; i < listing.count && reading->entries++ < TRANSLATION_ENTRY_LIMIT; i++) {
        char *path = path_join(folder, listing.names[i]);
        char *path_in_patch = path_join(prefix, listing.names[i]);
        char *any_image = path_join(path_in_patch, "any.png");
        if (!path_is_folder(path) && translation_uses_file(path_in_patch))
            read_file(reading, path, path_in_patch);
        else if (depth < TRANSLATION_DEPTH_LIMIT && path_is_folder(path) &&
                 translation_uses_file(any_image))
            read_folder(reading, path, path_in_patch, depth + 1);
        free(any_image);
        free(path_in_patch);
        free(path);
    }
    listing_free(&listing);
}

static char *find_below(const char *folder, const char *const *steps, int count) {
    char *path = path_join("", folder);
    for (int i = 0; path && i < count; i++) {
        char *next = folder_find(path, steps[i]);
        free(path);
        path = next;
    }
    return path;
}

Translation *translation_folder_read(const char *game_folder, const char *name, Error *complaint) {
    const char *const steps[] = {"thcrap", "repos", "thpatch", name};
    char *folder = find_below(game_folder, steps + 1, COUNT_OF(steps) - 1);
    if (!folder)
        folder = find_below(game_folder, steps, COUNT_OF(steps));
    if (!folder) {
        error_set(complaint, "Playing untranslated: %s has no repos/thpatch/%s.", game_folder,
                  name);
        return NULL;
    }
    Reading reading = {.translation = translation_create()};
    read_folder(&reading, folder, "", 0);
    free(folder);
    if (reading.entries > TRANSLATION_ENTRY_LIMIT)
        error_set(complaint, "Only the first %d files of %s were read.", TRANSLATION_ENTRY_LIMIT,
                  name);
    else if (reading.failures)
        error_set(complaint, "Playing without %d of the files of %s. %s", reading.failures, name,
                  reading.first_failure.message);
    else if (!reading.used)
        error_set(complaint, "Playing untranslated: %s has nothing for th08.", name);
    return reading.translation;
}
