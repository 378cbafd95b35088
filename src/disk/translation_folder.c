#include "disk/translation_folder.h"

#include <stdio.h>
#include <stdlib.h>

#include "disk/files.h"

enum { NAME_SIZE = 96 };

typedef struct Patch {
    char repository[NAME_SIZE], name[NAME_SIZE];
    char *folder;
    bool waiting; // for its dependencies to be read
} Patch;

typedef struct Reading {
    Translation *translation;
    char *repos;
    Patch patches[TRANSLATION_PATCH_LIMIT]; // the chosen one first
    int patch_count;
    const Patch *current;
    int entries, used, failures;
    Error first_failure, about_dependencies;
} Reading;

static void note_failure(Reading *reading, const Error *error) {
    if (reading->failures++ == 0)
        reading->first_failure = *error;
}

static void read_file(Reading *reading, const char *path, const char *path_in_patch) {
    Buffer file = {0};
    Error error;
    if (!file_read(path, TRANSLATION_FILE_LIMIT, &file, &error)) {
        note_failure(reading, &error);
    } else if (!translation_add_file(reading->translation, path_in_patch, buffer_bytes(&file),
                                     &error)) {
        if (reading->current && reading->current != reading->patches)
            error_prefix(&error, "%s/%s", reading->current->repository, reading->current->name);
        note_failure(reading, &error);
    }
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
        if (!path_is_folder(path) && translation_uses_file(path_in_patch)) {
            reading->used++;
            read_file(reading, path, path_in_patch);
        } else if (depth < TRANSLATION_DEPTH_LIMIT && path_is_folder(path) &&
                   translation_uses_file(any_image)) {
            read_folder(reading, path, path_in_patch, depth + 1);
        }
        free(any_image);
        free(path_in_patch);
        free(path);
    }
    listing_free(&listing);
}

static char *find_below(const char *folder, const char *first, const char *second) {
    char *between = folder_find(folder, first);
    char *path = between ? folder_find(between, second) : NULL;
    free(between);
    return path;
}

static bool find_in(const Reading *reading, const char *repository, Patch *patch) {
    (void)snprintf(patch->repository, sizeof patch->repository, "%s", repository);
    patch->folder = find_below(reading->repos, patch->repository, patch->name);
    return patch->folder != NULL;
}

// A name without a repository is looked for in that of the patch which needs it, then in all.
static bool find_patch(const Reading *reading, const char *home, const char *wanted, Patch *patch) {
    const char *slash = strrchr(wanted, '/');
    (void)snprintf(patch->name, sizeof patch->name, "%s", slash ? slash + 1 : wanted);
    if (slash) {
        char repository[NAME_SIZE];
        (void)snprintf(repository, sizeof repository, "%.*s", (int)(slash - wanted), wanted);
        return find_in(reading, repository, patch);
    }
    Listing repositories = {0};
    Error error;
    if (!find_in(reading, home, patch) && folder_list(reading->repos, &repositories, &error))
        for (int i = 0; i < repositories.count && !patch->folder; i++)
            find_in(reading, repositories.names[i], patch);
    listing_free(&repositories);
    return patch->folder != NULL;
}

// NULL when there is nothing more to read for it.
static Patch *take_dependency(Reading *reading, const Patch *parent, const char *wanted) {
    Error *complaint = &reading->about_dependencies;
    Patch patch = {0};
    if (!find_patch(reading, parent->repository, wanted, &patch)) {
        error_set(complaint, "Some text may stay untranslated: %s needs %s, which is not in repos.",
                  parent->name, wanted);
        return NULL;
    }
    Patch *place = reading->patches;
    while (place < reading->patches + reading->patch_count &&
           strcmp(place->folder, patch.folder) != 0)
        place++;
    if (place == reading->patches + TRANSLATION_PATCH_LIMIT) {
        error_set(complaint, "Only the first %d patches that %s needs were read.",
                  TRANSLATION_PATCH_LIMIT - 1, reading->patches[0].name);
    } else if (!place->folder) {
        reading->patch_count++;
        *place = patch;
        return place;
    } else if (place->waiting) {
        error_set(complaint, "%s and %s need each other. Each was read once.", place->name,
                  parent->name);
    }
    free(patch.folder);
    return NULL;
}

// As in thcrap, a patch lies over its dependencies, and each of those over the ones before it.
// NOLINTNEXTLINE(misc-no-recursion): the number of patches is limited.
static void read_patch(Reading *reading, Patch *patch) {
    char key[2 * NAME_SIZE + sizeof "/patch.js"];
    (void)snprintf(key, sizeof key, "%s/%s/patch.js", patch->repository, patch->name);
    char *path = folder_find(patch->folder, "patch.js");
    reading->current = NULL; // The key names the patch already.
    if (path)
        read_file(reading, path, key);
    free(path);
    patch->waiting = true;
    const char *wanted = NULL;
    for (int i = 0; i < TRANSLATION_PATCH_LIMIT &&
                    (wanted = translation_dependency(reading->translation, key, i));
         i++) {
        Patch *dependency = take_dependency(reading, patch, wanted);
        if (dependency)
            read_patch(reading, dependency);
    }
    patch->waiting = false;
    reading->current = patch;
    translation_begin_patch(reading->translation);
    read_folder(reading, patch->folder, "", 0);
}

static bool find_chosen(Reading *reading, char *repos) {
    free(reading->repos);
    reading->repos = repos;
    return repos && find_in(reading, "thpatch", reading->patches);
}

static void complain(const Reading *reading, const char *name, Error *complaint) {
    if (reading->entries > TRANSLATION_ENTRY_LIMIT)
        error_set(complaint, "Only the first %d files of %s were read.", TRANSLATION_ENTRY_LIMIT,
                  name);
    else if (reading->failures)
        error_set(complaint, "Playing without %d of the files of %s. %s", reading->failures, name,
                  reading->first_failure.message);
    else if (!reading->used)
        error_set(complaint, "Playing untranslated: %s has nothing for th08.", name);
    else if (reading->about_dependencies.message[0])
        *complaint = reading->about_dependencies;
}

Translation *translation_folder_read(const char *game_folder, const char *name, Error *complaint) {
    Reading reading = {.patch_count = 1};
    (void)snprintf(reading.patches[0].name, NAME_SIZE, "%s", name);
    if (find_chosen(&reading, folder_find(game_folder, "repos")) ||
        find_chosen(&reading, find_below(game_folder, "thcrap", "repos"))) {
        reading.translation = translation_create();
        read_patch(&reading, reading.patches);
        complain(&reading, name, complaint);
    } else {
        error_set(complaint, "Playing untranslated: %s has no repos/thpatch/%s.", game_folder,
                  name);
    }
    for (int i = 0; i < reading.patch_count; i++)
        free(reading.patches[i].folder);
    free(reading.repos);
    return reading.translation;
}
