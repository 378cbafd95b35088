// This program's own settings, apart from the original's th08.cfg: UTF-8 text with one
// `key = value` on each line. The text itself is the state, so comments, and keys that only another
// release knows, survive a change.
#pragma once

#include "base/error.h"
#include "platform/setting_line.h"

#define SETTINGS_FILE "settings.txt"

enum { SETTINGS_VERSION = 1, SETTINGS_SIZE_LIMIT = 64 << 10 };

// All zeros has every default.
typedef struct Settings {
    Buffer text;
} Settings;

// Takes a copy. On failure the settings stay as they were.
bool settings_read(Settings *settings, Bytes text, Error *error);
void settings_free(Settings *settings);
// Whether the text names a version and is otherwise fit to be read as settings.
bool settings_are_in(Bytes text);
// False if any line is not understood. `complaint` then names each, as far as it has room.
bool settings_check(const Settings *settings, Error *complaint);

// The key's last line. Its key is empty if there is none.
SettingLine settings_find(const Settings *settings, const char *key);
// The default stands in for a value that is not understood.
Setting settings_get(const Settings *settings, SettingId id);
// `value` is one of those in settings.def.
bool settings_is(const Settings *settings, SettingId id, const char *value);

// Leaves one line for the key, or none if `value` is NULL.
void settings_change(Settings *settings, const char *key, const char *value);
// `assignment` is `key=value`.
bool settings_assign(Settings *settings, const char *assignment, Error *error);
