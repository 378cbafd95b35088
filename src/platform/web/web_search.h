// What the search of a picked folder tells the launcher.
#pragma once

#include "disk/game_search.h"
#include "formats/game_info.h"

typedef struct FolderFindings {
    SearchResult search;
    // The rest is filled once the game is found.
    char folder[SEARCH_PATH_SIZE];
    char profile[PROFILE_SIZE];
    char music[SEARCH_PATH_SIZE]; // empty if there is none
    bool music_is_sound;
    char patches[SEARCH_PATH_SIZE]; // the language patches' names, each followed by a slash
} FolderFindings;
