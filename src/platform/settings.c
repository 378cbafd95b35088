#include "platform/settings.h"

#include "formats/cp932.h"
#include "formats/key_value.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static bool check_lines(Bytes text, Error *error) {
    if (text.size && memchr(text.data, 0, text.size)) {
        return error_set(error, "it is not UTF-8 text");
    }
    for (int number = 1; text.size; number++) {
        KeyValue line = key_value_take(&text);
        if (line.key.size && !line.assigns) {
            return error_set(error, "line %d is not `key = value`", number);
        }
    }
    return true;
}

bool settings_read(Settings *settings, Bytes text, Error *error) {
    if (text.size > SETTINGS_SIZE_LIMIT) {
        return error_set(error, "it is larger than %d KiB", SETTINGS_SIZE_LIMIT >> 10);
    }
    text = text_without_mark(text);
    if (!check_lines(text, error)) {
        return false;
    }
    Settings read = {0};
    buffer_append(&read.text, text.data, text.size);
    Setting version = settings_get(&read, "version", "1");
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

Setting settings_get(const Settings *settings, const char *key, const char *fallback) {
    Bytes value = key_value_find(buffer_bytes(&settings->text), key, text_bytes(fallback));
    Setting setting = {0};
    if (value.size) {
        (void)snprintf(setting.text, sizeof setting.text, "%.*s", (int)value.size, value.data);
    }
    return setting;
}

int settings_choose(const Settings *settings, const char *key, const char *const *names,
                    Error *complaint) {
    Setting value = settings_get(settings, key, names[0]);
    for (int i = 0; names[i]; i++) {
        if (strcasecmp(names[i], value.text) == 0) {
            return i;
        }
    }
    Buffer choices = {0};
    for (int i = 0; names[i]; i++) {
        buffer_printf(&choices, "%s%s", !i ? "" : names[i + 1] ? ", " : " or ", names[i]);
    }
    error_set(complaint, "The setting %s is %s, not %s.", key, choices.data, value.text);
    buffer_free(&choices);
    return 0;
}

static void write_line(Buffer *text, KeyValue line) {
    buffer_printf(text, "%.*s = %.*s\n", (int)line.key.size, line.key.data, (int)line.value.size,
                  line.value.size ? (const char *)line.value.data : "");
}

bool settings_assign(Settings *settings, const char *assignment, Error *error) {
    Bytes rest = text_bytes(assignment);
    KeyValue wanted = key_value_take(&rest);
    if (!wanted.key.size || !wanted.assigns || rest.size) {
        return error_set(error, "%s is not key=value.", assignment);
    }
    Buffer text = {0};
    if (!settings_get(settings, "version", "").text[0]) {
        buffer_printf(&text, "version = %d\n", SETTINGS_VERSION);
    }
    bool written = false;
    for (rest = buffer_bytes(&settings->text); rest.size;) {
        KeyValue line = key_value_take(&rest);
        if (line.key.size != wanted.key.size ||
            memcmp(line.key.data, wanted.key.data, wanted.key.size) != 0) {
            buffer_append(&text, line.whole.data, line.whole.size);
            buffer_u8(&text, '\n');
        } else if (!written) {
            write_line(&text, wanted);
            written = true;
        }
    }
    if (!written) {
        write_line(&text, wanted);
    }
    settings_free(settings);
    settings->text = text;
    return true;
}
