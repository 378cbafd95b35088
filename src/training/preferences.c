#include "training/preferences.h"

#include "formats/key_value.h"

#define PATH "training.txt"

static bool is_on(const Buffer *file, const char *key) {
    return text_spells(key_value_find(text_without_mark(buffer_bytes(file)), key, (Bytes){0}),
                       "on");
}

TrainingPreferences preferences_load(const Profile *profile) {
    Buffer file = {0};
    profile_read(profile, PATH, &file);
    TrainingPreferences preferences = {is_on(&file, "hide_unmet"), is_on(&file, "at_random")};
    buffer_free(&file);
    return preferences;
}

bool preferences_save(const Profile *profile, TrainingPreferences preferences, Error *error) {
    Buffer file = {0};
    buffer_printf(&file, "version = 1\nhide_unmet = %s\nat_random = %s\n",
                  preferences.hides_unmet ? "on" : "off", preferences.at_random ? "on" : "off");
    bool saved = !profile->storage || profile_write(profile, PATH, buffer_bytes(&file), error);
    buffer_free(&file);
    return saved;
}
