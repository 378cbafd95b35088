// Reads a language patch, and those that it depends on, from the player's game folder.
#pragma once

#include "disk/tree.h"
#include "formats/translation/translation.h"

enum { PATCH_NAME_SIZE = 96, PATCH_REASON_SIZE = 512 };

typedef enum PatchTrouble {
    PATCH_SOUND,
    PATCH_MISSING,
    PATCH_NOT_FOR_THIS_GAME,
    PATCH_TOO_MANY_FILES, // `count` were read
    PATCH_FAULTY_FILES,   // `count` were left out, the first for `reason`
    PATCH_LACKS_OTHER,
    PATCH_NEEDS_ITSELF,    // through `other`
    PATCH_TOO_MANY_OTHERS, // `count` were read
} PatchTrouble;

// The gravest thing that is wrong with a patch.
typedef struct PatchComplaint {
    PatchTrouble trouble;
    char name[PATCH_NAME_SIZE], other[2 * PATCH_NAME_SIZE];
    int count;
    char reason[PATCH_REASON_SIZE];
} PatchComplaint;

// The language patches that have something for this game.
TreeEntries translation_folder_list(const Tree *tree, const char *game_folder);
// `name` is a folder in repos/thpatch or thcrap/repos/thpatch; the result is NULL without it.
// Files and dependencies that cannot be used are left out.
Translation *translation_folder_read(const Tree *tree, const char *game_folder, const char *name,
                                     PatchComplaint *complaint);
// Empty for a sound patch.
Error patch_complaint_in_english(const PatchComplaint *complaint);
