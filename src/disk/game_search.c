#include "disk/game_search.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "disk/files.h"

// Deep enough for Steam/steamapps/common/th08.
enum { DEPTH_LIMIT = 4, ENTRY_LIMIT = 5000 };
// Opening every file of a large tree is slow. Past this many, and below the top, only files with
// ".dat" in their names are looked into.
enum { STRANGER_LIMIT = 200 };

#define ARCHIVE_NAME "th08.dat"
#define MUSIC_NAME "thbgm.dat"

// What lies at one depth below the folder.
typedef struct Level {
    TreeEntries named, others, folders;
} Level;

typedef struct Refusal {
    SearchResult result;
    Error error;
} Refusal;

typedef struct Search {
    const Tree *tree;
    GameData *data;
    int entries, strangers;
    bool settled;    // by finding the game, two games, or a th08.dat that is refused
    Refusal refusal; // the first, unless a later one settles the search
    char found[SEARCH_PATH_SIZE];
} Search;

static void keep_path(char place[SEARCH_PATH_SIZE], const char *path) {
    (void)snprintf(place, SEARCH_PATH_SIZE, "%s", path);
}

static bool has_dat_extension(const char *name) {
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.'))
        if (strncasecmp(dot, ".dat", strlen(".dat")) == 0)
            return true;
    return false;
}

static bool survey(Search *search, const char *folder, bool is_top, Level *level, Error *error) {
    TreeEntries entries;
    bool listed = tree_list(search->tree, folder, &entries, error);
    for (int i = 0; i < entries.count; i++) {
        const TreeEntry *entry = &entries.items[i];
        bool in_budget = ++search->entries <= ENTRY_LIMIT;
        if (entry->is_folder) {
            if (in_budget)
                tree_entries_add(&level->folders, folder, entry->name, true);
        } else if (strcasecmp(entry->name, ARCHIVE_NAME) == 0) {
            // However crowded the folder is, its th08.dat is seen.
            tree_entries_add(&level->named, folder, entry->name, false);
        } else if (in_budget && (has_dat_extension(entry->name) ||
                                 (is_top && search->strangers++ < STRANGER_LIMIT))) {
            tree_entries_add(&level->others, folder, entry->name, false);
        }
    }
    tree_entries_free(&entries);
    return listed;
}

static void refuse_two_games(Search *search, const char *second) {
    Refusal *refusal = &search->refusal;
    refusal->result.outcome = SEARCH_SEVERAL_GAMES;
    keep_path(refusal->result.path, search->found);
    keep_path(refusal->result.other_path, second);
    error_set(&refusal->error, "There is more than one copy of the game, so name one: %s or %s",
              search->found, second);
    game_data_close(search->data);
}

// Settles the search if it is the game. Otherwise `refusal` keeps the first cause.
static void try_archive(Search *search, const char *path, Refusal *refusal) {
    GameData data = {0};
    ArchiveVerdict verdict;
    Error cause;
    if (!game_data_open_file(&data, search->tree, path, &verdict, &cause)) {
        if (!refusal->error.message[0]) {
            refusal->result.outcome = verdict == ARCHIVE_OK ? SEARCH_UNREADABLE : SEARCH_REFUSED;
            refusal->result.verdict = verdict;
            keep_path(refusal->result.path, path);
            refusal->error = cause;
        }
    } else if (search->settled) {
        refuse_two_games(search, path);
        game_data_close(&data);
    } else {
        keep_path(search->found, path);
        *search->data = data;
        search->settled = true;
    }
}

static bool has_two_games(const Search *search) {
    return search->refusal.result.outcome == SEARCH_SEVERAL_GAMES;
}

static void try_level(Search *search, const Level *level) {
    Refusal of_named = {0};
    for (int i = 0; i < level->named.count && !has_two_games(search); i++)
        try_archive(search, level->named.items[i].path, &of_named);
    if (search->settled)
        return;
    for (int i = 0; i < level->others.count && !has_two_games(search); i++) {
        ArchiveVerdict guess = archive_file_guess(search->tree, level->others.items[i].path);
        if (guess != ARCHIVE_NOT_AN_ARCHIVE && guess != ARCHIVE_MUSIC_FILE)
            try_archive(search, level->others.items[i].path, &search->refusal);
    }
    if (!search->settled && level->named.count) {
        search->refusal = of_named;
        search->settled = true;
    }
}

static void search_from(Search *search, Level level) {
    for (int depth = 0; depth <= DEPTH_LIMIT; depth++) {
        try_level(search, &level);
        Level deeper = {0};
        Error unreadable; // Only the folder that was named has to be readable.
        bool goes_on = !search->settled && depth < DEPTH_LIMIT;
        for (int i = 0; goes_on && i < level.folders.count && search->entries <= ENTRY_LIMIT; i++)
            survey(search, level.folders.items[i].path, false, &deeper, &unreadable);
        tree_entries_free(&level.named);
        tree_entries_free(&level.others);
        tree_entries_free(&level.folders);
        level = deeper;
    }
}

bool game_search(GameData *data, const Tree *tree, const char *folder, SearchResult *result,
                 Error *error) {
    Search search = {.tree = tree, .data = data, .refusal.result.outcome = SEARCH_NO_GAME};
    Level top = {0};
    *data = (GameData){0};
    *result = (SearchResult){.outcome = SEARCH_UNREADABLE};
    keep_path(result->path, folder);
    if (!survey(&search, folder, true, &top, error))
        return false;
    search_from(&search, top);
    if (data->folder) {
        result->outcome = SEARCH_FOUND;
        keep_path(result->path, search.found);
        return true;
    }
    *result = search.refusal.result;
    *error = search.refusal.error;
    if (search.settled)
        return false;
    if (search.entries > ENTRY_LIMIT) {
        result->outcome = SEARCH_TOO_MANY_FILES;
        error_set(error, "It has too many files to search. Use the game's own folder.");
    } else if (result->outcome == SEARCH_NO_GAME) {
        error_set(error, "Use the folder that the game is installed in.");
    }
    return error_prefix(error, "%s holds no " ARCHIVE_NAME, folder);
}

char *music_search(const Tree *tree, const char *folder) {
    TreeEntries entries;
    Error ignored;
    tree_list(tree, folder, &entries, &ignored);
    const TreeEntry *found = tree_entries_find(&entries, MUSIC_NAME, false);
    for (int i = 0, strangers = 0; !found && i < entries.count && i < ENTRY_LIMIT; i++) {
        const TreeEntry *entry = &entries.items[i];
        if (!entry->is_folder && (has_dat_extension(entry->name) || strangers++ < STRANGER_LIMIT) &&
            archive_file_guess(tree, entry->path) == ARCHIVE_MUSIC_FILE)
            found = entry;
    }
    char *path = found ? path_join("", found->path) : NULL;
    tree_entries_free(&entries);
    return path;
}
