// A player's options and records, and their files.
#pragma once

#include "formats/score.h"
#include "saves/storage.h"

// Too large for the stack.
typedef struct Profile {
    const Storage *storage; // NULL keeps nothing
    Config config;
    Score score;
    // A damaged file that could not be set aside must not be written over.
    bool score_file_protected;
} Profile;

typedef enum ProfileTrouble {
    PROFILE_WHOLE,
    PROFILE_RESTORED,     // score.dat was damaged, and a backup stands in
    PROFILE_STARTED_ANEW, // it was damaged, and so was every backup
} ProfileTrouble;

enum { SAVE_PATH_SIZE = 128 };

typedef struct ProfileReport {
    ProfileTrouble trouble;
    char set_aside[SAVE_PATH_SIZE]; // where the damaged file is now
    char backup[SAVE_PATH_SIZE];
} ProfileReport;

// Also backs a good score.dat up, as the original does at each start. `date` is "yymmdd".
ProfileReport profile_load(Profile *profile, const Storage *storage, const char *date);
void profile_free(Profile *profile);
bool profile_save_config(const Profile *profile, Error *error);
bool profile_save_score(const Profile *profile, Error *error);

// These work without a Storage too: nothing is found, and writing fails.
bool profile_read(const Profile *profile, const char *path, Buffer *out);
bool profile_write(const Profile *profile, const char *path, Bytes contents, Error *error);

typedef struct SaveNames {
    int count;
    char (*names)[SAVE_PATH_SIZE]; // sorted; release with free()
} SaveNames;

// The files in a folder whose names end so, in any letter case.
SaveNames profile_list(const Profile *profile, const char *folder, const char *ending);
