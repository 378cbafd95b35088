#include "disk/translation_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "disk/files.h"

#define LANGUAGES_REPOSITORY "thpatch"

typedef struct Patch {
    char repository[PATCH_NAME_SIZE], name[PATCH_NAME_SIZE];
    char *folder;
    bool waiting; // for its dependencies to be read
} Patch;

typedef struct Reading {
    const Tree *tree;
    Translation *translation;
    char *repos;
    Patch patches[TRANSLATION_PATCH_LIMIT]; // the chosen one first
    int patch_count;
    const Patch *current;
    int entries, used, failures;
    Error first_failure;
    Error about_dependencies;
} Reading;

// Where thcrap's repos folder may lie, the likelier first.
typedef enum ReposPlace { IN_GAME_FOLDER, IN_THCRAP_FOLDER, REPOS_PLACE_COUNT } ReposPlace;

static char *find_below(const Tree *tree, const char *folder, const char *first,
                        const char *second) {
    char *between = tree_find(tree, folder, first, true);
    char *path = tree_find(tree, between, second, true);
    free(between);
    return path;
}

static char *find_repos(const Tree *tree, const char *game_folder, ReposPlace place) {
    return place == IN_GAME_FOLDER ? tree_find(tree, game_folder, "repos", true)
                                   : find_below(tree, game_folder, "thcrap", "repos");
}

static void add_languages(const Tree *tree, const char *repository, TreeEntries *languages) {
    TreeEntries patches;
    Error ignored;
    tree_list(tree, repository, &patches, &ignored);
    for (int i = 0; i < patches.count && i < TRANSLATION_ENTRY_LIMIT; i++) {
        const TreeEntry *patch = &patches.items[i];
        bool is_language = patch->is_folder && !strncasecmp(patch->name, "lang_", strlen("lang_"));
        char *for_game = is_language ? tree_find(tree, patch->path, "th08", true) : NULL;
        if (for_game && !tree_entries_find(languages, patch->name, true))
            tree_entries_add(languages, repository, patch->name, true);
        free(for_game);
    }
    tree_entries_free(&patches);
}

TreeEntries translation_folder_list(const Tree *tree, const char *game_folder) {
    TreeEntries languages = {0};
    for (ReposPlace place = 0; place < REPOS_PLACE_COUNT; place++) {
        char *repos = find_repos(tree, game_folder, place);
        char *repository = tree_find(tree, repos, LANGUAGES_REPOSITORY, true);
        if (repository)
            add_languages(tree, repository, &languages);
        free(repository);
        free(repos);
    }
    return languages;
}

static void note_failure(Reading *reading, const Error *error) {
    if (reading->failures++ == 0)
        reading->first_failure = *error;
}

static void read_file(Reading *reading, const char *path, const char *path_in_patch) {
    Buffer file = {0};
    uint64_t size;
    Error error;
    // One byte too many is enough for the file to be refused.
    if (!reading->tree->read_start(path, TRANSLATION_FILE_LIMIT + 1, &file, &size, &error)) {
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
    TreeEntries entries;
    Error error;
    if (!tree_list(reading->tree, folder, &entries, &error))
        note_failure(reading, &error);
    for (int i = 0; i < entries.count && reading->entries++ < TRANSLATION_ENTRY_LIMIT; i++) {
        const TreeEntry *entry = &entries.items[i];
        char *path_in_patch = path_join(prefix, entry->name);
        char *any_image = path_join(path_in_patch, "any.png");
        if (!entry->is_folder && translation_uses_file(path_in_patch)) {
            reading->used++;
            read_file(reading, entry->path, path_in_patch);
        } else if (depth < TRANSLATION_DEPTH_LIMIT && entry->is_folder &&
                   translation_uses_file(any_image)) {
            read_folder(reading, entry->path, path_in_patch, depth + 1);
        }
        free(any_image);
        free(path_in_patch);
    }
    tree_entries_free(&entries);
}

static bool find_in(const Reading *reading, const char *repository, Patch *patch) {
    (void)snprintf(patch->repository, sizeof patch->repository, "%s", repository);
    patch->folder = find_below(reading->tree, reading->repos, patch->repository, patch->name);
    return patch->folder != NULL;
}

// A name without a repository is looked for in that of the patch which needs it, then in all.
static bool find_patch(const Reading *reading, const char *home, const char *wanted, Patch *patch) {
    const char *slash = strrchr(wanted, '/');
    (void)snprintf(patch->name, sizeof patch->name, "%s", slash ? slash + 1 : wanted);
    if (slash) {
        char repository[PATCH_NAME_SIZE];
        (void)snprintf(repository, sizeof repository, "%.*s", (int)(slash - wanted), wanted);
        return find_in(reading, repository, patch);
    }
    TreeEntries repositories = {0};
    Error ignored;
    if (!find_in(reading, home, patch))
        tree_list(reading->tree, reading->repos, &repositories, &ignored);
    for (int i = 0; i < repositories.count && !patch->folder; i++)
        find_in(reading, repositories.items[i].name, patch);
    tree_entries_free(&repositories);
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
    char key[2 * PATCH_NAME_SIZE + sizeof "/patch.js"];
    (void)snprintf(key, sizeof key, "%s/%s/patch.js", patch->repository, patch->name);
    char *path = tree_find(reading->tree, patch->folder, "patch.js", false);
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

static Error gravest_complaint(const Reading *reading, const char *name) {
    if (!reading->translation)
        return error_of("Playing untranslated: the game folder has no repos/thpatch/%s.", name);
    if (reading->entries > TRANSLATION_ENTRY_LIMIT)
        return error_of("Only the first %d files of %s were read.", TRANSLATION_ENTRY_LIMIT, name);
    if (reading->failures) {
        Error complaint =
            error_of("Playing without %d of the files of %s.", reading->failures, name);
        error_append(&complaint, " ", reading->first_failure);
        return complaint;
    }
    return reading->used ? reading->about_dependencies
                         : error_of("Playing untranslated: %s has nothing for th08.", name);
}

Translation *translation_folder_read(const Tree *tree, const char *game_folder, const char *name,
                                     Error *complaint) {
    Reading reading = {.tree = tree, .patch_count = 1};
    Patch *chosen = reading.patches;
    (void)snprintf(chosen->name, sizeof chosen->name, "%s", name);
    for (ReposPlace place = 0; place < REPOS_PLACE_COUNT && !reading.translation; place++) {
        reading.repos = find_repos(tree, game_folder, place);
        if (find_in(&reading, LANGUAGES_REPOSITORY, chosen)) {
            reading.translation = translation_create();
            read_patch(&reading, chosen);
        }
        free(reading.repos);
    }
    *complaint = gravest_complaint(&reading, name);
    for (int i = 0; i < reading.patch_count; i++)
        free(reading.patches[i].folder);
    return reading.translation;
}
