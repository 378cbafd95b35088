// What one line of settings.txt means, however it was typed.
#pragma once

#include "base/error.h"
#include "formats/key_value.h"

enum { SETTING_SIZE = 256 };

typedef enum SettingId {
#define SETTING(id, ...) SETTING_##id,
#include "platform/settings.def"
#undef SETTING
} SettingId;

typedef struct Setting {
    char text[SETTING_SIZE];
} Setting;

typedef struct SettingLine {
    char key[SETTING_SIZE];   // in lower case
    char value[SETTING_SIZE]; // spelled as the launcher writes it, or as typed if there is a fault
    bool faulty;
} SettingLine;

// `fault` becomes a sentence, or empty if the line is understood.
SettingLine setting_line_read(KeyValue line, Error *fault);

const char *setting_key(SettingId id);
Setting setting_default(SettingId id);
