#include "disk/game_search.h"

#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "disk/files.h"

// Deep enough for Steam/steamapps/common/th08.
enum { DEPTH_LIMIT = 4, ENTRY_LIMIT = 5000 };

#define ARCHIVE_NAME "th08.dat"
#define MUSIC_NAME "thbgm.dat"

// What lies at one depth below the folder, as paths.
typedef struct Level {
    Listing named, renamed, folders;
} Level;

typedef struct Search {
    GameData *data;
    int entries;
    bool settled;  // by finding the game, two games, or a th08.dat that is refused
    Error refusal; // the first, unless a later one settles the search
} Search;

static void keep(Listing *paths, char *path) {
    paths->names = memory_resize(paths->names, (size_t)paths->count + 1, sizeof *paths->names);
    paths->names[paths->count++] = path;
}

static ArchiveVerdict verdict_of(const char *path) {
    Error ignored;
    return archive_file_identify(path, &ignored);
}

static bool has_dat_extension(const char *name) {
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.'))
        if (strncasecmp(dot, ".dat", strlen(".dat")) == 0)
            return true;
    return false;
}

static Listing *place_for(Level *level, const char *path, const char *name) {
    if (path_is_folder(path))
        return &level->folders;
    if (strcasecmp(name, ARCHIVE_NAME) == 0)
        return &level->named;
    ArchiveVerdict verdict = has_dat_extension(name) ? verdict_of(path) : ARCHIVE_NOT_AN_ARCHIVE;
    bool is_archive = verdict != ARCHIVE_NOT_AN_ARCHIVE && verdict != ARCHIVE_MUSIC_FILE;
    return is_archive ? &level->renamed : NULL;
}

static bool survey(Search *search, const char *folder, Level *level, Error *error) {
    Listing listing;
    if (!folder_list(folder, &listing, error))
        return false;
    for (int i = 0; i < listing.count; i++) {
        // However crowded the folder is, its th08.dat is seen.
        if (++search->entries > ENTRY_LIMIT && strcasecmp(listing.names[i], ARCHIVE_NAME) != 0)
            continue;
        char *path = path_join(folder, listing.names[i]);
        Listing *place = place_for(level, path, listing.names[i]);
        if (place)
            keep(place, path);
        else
            free(path);
    }
    listing_free(&listing);
    return true;
}

// Settles the search if any of the paths is the game. Otherwise `refusal` has the first's cause.
static void try_archives(Search *search, const Listing *paths, Error *refusal) {
    const char *found = NULL;
    for (int i = 0; i < paths->count; i++) {
        GameData data = {0};
        Error cause;
        if (!game_data_open_file(&data, paths->names[i], &cause)) {
            if (!refusal->message[0])
                *refusal = cause;
        } else if (!found) {
            found = paths->names[i];
            *search->data = data;
            search->settled = true;
        } else {
            error_set(&search->refusal,
                      "There is more than one copy of the game, so name one: %s or %s", found,
                      paths->names[i]);
            game_data_close(&data);
            game_data_close(search->data);
            return;
        }
    }
}

static void try_level(Search *search, const Level *level) {
    Error named_refusal = {0};
    try_archives(search, &level->named, &named_refusal);
    if (!search->settled)
        try_archives(search, &level->renamed, &search->refusal);
    if (!search->settled && level->named.count) {
        search->refusal = named_refusal;
        search->settled = true;
    }
}

static void search_from(Search *search, Level *level, int depth) {
    try_level(search, level);
    if (!search->settled && depth < DEPTH_LIMIT) {
        Level deeper = {0};
        Error unreadable; // Only the folder that was named has to be readable.
        for (int i = 0; i < level->folders.count && search->entries <= ENTRY_LIMIT; i++)
            survey(search, level->folders.names[i], &deeper, &unreadable);
        search_from(search, &deeper, depth + 1);
    }
    listing_free(&level->named);
    listing_free(&level->renamed);
    listing_free(&level->folders);
}

bool game_search(GameData *data, const char *folder, Error *error) {
    Search search = {.data = data};
    Level top = {0};
    if (!survey(&search, folder, &top, error))
        return false;
    search_from(&search, &top, 0);
    if (data->folder)
        return true;
    *error = search.refusal;
    if (search.settled)
        return false;
    if (search.entries > ENTRY_LIMIT)
        error_set(error, "It has too many files to search. Use the game's own folder.");
    else if (!error->message[0])
        error_set(error, "Use the folder that the game is installed in.");
    return error_prefix(error, "%s holds no " ARCHIVE_NAME, folder);
}

char *music_search(const char *folder) {
    char *found = folder_find(folder, MUSIC_NAME);
    Listing listing;
    Error ignored;
    if (found || !folder_list(folder, &listing, &ignored))
        return found;
    for (int i = 0; i < listing.count && !found; i++) {
        char *path = path_join(folder, listing.names[i]);
        if (has_dat_extension(listing.names[i]) && verdict_of(path) == ARCHIVE_MUSIC_FILE)
            found = path;
        else
            free(path);
    }
    listing_free(&listing);
    return found;
}
