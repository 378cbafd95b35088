// The choices in the Training menus that belong to no start.
#pragma once

#include "saves/profile.h"

typedef struct TrainingPreferences {
    bool hides_unmet; // the names and pictures of cards that the player has not met
    bool at_random;   // the order of playlists
} TrainingPreferences;

TrainingPreferences preferences_load(const Profile *profile);
bool preferences_save(const Profile *profile, TrainingPreferences preferences, Error *error);
