// This program's own settings, apart from the original's th08.cfg: UTF-8 text with one
// `key = value` on each line. The text itself is the state, so comments, and keys that only another
// release knows, survive a change. pwa/launcher/storage/settings.js keeps the same text.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

#define SETTINGS_FILE "settings.txt"

enum { SETTINGS_VERSION = 1, SETTINGS_SIZE_LIMIT = 64 << 10, SETTING_SIZE = 256 };

// All zeros has every default.
typedef struct Settings {
    Buffer text;
} Settings;

typedef struct Setting {
    char text[SETTING_SIZE];
} Setting;

// Takes a copy. On failure the settings stay as they were.
bool settings_read(Settings *settings, Bytes text, Error *error);
void settings_free(Settings *settings);

// The key's last value, or `fallback` when it has none.
Setting settings_get(const Settings *settings, const char *key, const char *fallback);
// The value's place in `names`, in any letter case. `names` ends with NULL and starts with the
// default, which also stands in for any other value; `complaint` then says so.
int settings_choose(const Settings *settings, const char *key, const char *const *names,
                    Error *complaint);
// `assignment` is `key=value`.
bool settings_assign(Settings *settings, const char *assignment, Error *error);
