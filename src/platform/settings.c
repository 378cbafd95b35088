#include "platform/settings.h"

#include "formats/cp932.h"

#include <stdlib.h>

static bool check_lines(Bytes text, Error *error) {
    if (text.size && memchr(text.data, 0, text.size))
        return error_set(error, "it is not UTF-8 text");
    for (int number = 1; text.size; number++) {
        KeyValue line = key_value_take(&text);
        if (line.key.size && !line.assigns)
            return error_set(error, "line %d is not `key = value`", number);
    }
    return true;
}

bool settings_read(Settings *settings, Bytes text, Error *error) {
    if (text.size > SETTINGS_SIZE_LIMIT)
        return error_set(error, "it is larger than %d KiB", SETTINGS_SIZE_LIMIT >> 10);
    text = text_without_mark(text);
    if (!check_lines(text, error))
        return false;
    Settings read = {0};
    buffer_append(&read.text, text.data, text.size);
    Setting version = settings_get(&read, SETTING_FORMAT_VERSION);
    if (strtol(version.text, NULL, 10) != SETTINGS_VERSION) {
        settings_free(&read);
        return error_set(error, "its version is %s, and this program reads version %d",
                         version.text, SETTINGS_VERSION);
    }
    settings_free(settings);
    *settings = read;
    return true;
}

void settings_free(Settings *settings) {
    buffer_free(&settings->text);
}

bool settings_are_in(Bytes text) {
    Settings settings = {0};
    Error ignored;
    bool found = settings_read(&settings, text, &ignored) &&
                 settings_find(&settings, setting_key(SETTING_FORMAT_VERSION)).key[0];
    settings_free(&settings);
    return found;
}

bool settings_check(const Settings *settings, Error *complaint) {
    Error faults = {0};
    for (Bytes rest = buffer_bytes(&settings->text); rest.size;) {
        KeyValue line = key_value_take(&rest);
        Error fault;
        if (line.key.size && setting_line_read(line, &fault).faulty)
            error_append(&faults, " ", fault);
    }
    if (faults.message[0])
        *complaint = faults;
    return !faults.message[0];
}

SettingLine settings_find(const Settings *settings, const char *key) {
    KeyValue last = {0};
    for (Bytes rest = buffer_bytes(&settings->text); rest.size;) {
        KeyValue line = key_value_take(&rest);
        last = text_spells(line.key, key) ? line : last;
    }
    Error unheeded;
    return last.key.size ? setting_line_read(last, &unheeded) : (SettingLine){0};
}

Setting settings_get(const Settings *settings, SettingId id) {
    SettingLine line = settings_find(settings, setting_key(id));
    Setting setting = setting_default(id);
    if (line.key[0] && !line.faulty)
        memcpy(setting.text, line.value, sizeof setting.text);
    return setting;
}

bool settings_is(const Settings *settings, SettingId id, const char *value) {
    return strcmp(settings_get(settings, id).text, value) == 0;
}

static void write_line(Buffer *text, const char *key, const char *value) {
    if (value)
        buffer_printf(text, "%s = %.*s\n", key, (int)strcspn(value, "\r\n"), value);
}

void settings_change(Settings *settings, const char *key, const char *value) {
    Buffer text = {0};
    if (!settings_find(settings, setting_key(SETTING_FORMAT_VERSION)).key[0])
        buffer_printf(&text, "version = %d\n", SETTINGS_VERSION);
    for (Bytes rest = buffer_bytes(&settings->text); rest.size;) {
        KeyValue line = key_value_take(&rest);
        if (text_spells(line.key, key)) {
            write_line(&text, key, value);
            value = NULL;
        } else {
            buffer_append(&text, line.whole.data, line.whole.size);
            buffer_u8(&text, '\n');
        }
    }
    write_line(&text, key, value);
    settings_free(settings);
    settings->text = text;
}

bool settings_assign(Settings *settings, const char *assignment, Error *error) {
    Bytes rest = text_bytes(assignment);
    KeyValue wanted = key_value_take(&rest);
    if (!wanted.key.size || !wanted.assigns || rest.size)
        return error_set(error, "%s is not key=value.", assignment);
    SettingLine line = setting_line_read(wanted, error);
    settings_change(settings, line.key, line.value);
    return true;
}
