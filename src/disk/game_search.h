// Finds the game in a folder. Archives are known by their content, so letter case, renamed copies,
// stray files and a parent folder given by mistake do no harm.
#pragma once

#include "disk/archive_file.h"

enum { SEARCH_PATH_SIZE = 4096 };

typedef enum SearchOutcome {
    SEARCH_FOUND,
    SEARCH_NO_GAME,
    SEARCH_TOO_MANY_FILES,
    SEARCH_UNREADABLE,    // the folder itself, or the archive
    SEARCH_REFUSED,       // the archive, for `verdict`
    SEARCH_SEVERAL_GAMES, // `path` and `other_path`
} SearchOutcome;

typedef struct SearchResult {
    SearchOutcome outcome;
    ArchiveVerdict verdict;
    char path[SEARCH_PATH_SIZE], other_path[SEARCH_PATH_SIZE];
} SearchResult;

// Opens the nearest archive of the game in or below `folder`. `error` has a failure in English, and
// `result` has it for a host with its own words.
bool game_search(GameData *data, const Tree *tree, const char *folder, SearchResult *result,
                 Error *error);
// The path of the folder's music file, or NULL. Release with free().
char *music_search(const Tree *tree, const char *folder);
