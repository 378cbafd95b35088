#include "formats/game_info.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static Bytes trimmed(Bytes text) {
    while (text.size && isspace(text.data[0]))
        text = bytes_from(text, 1);
    while (text.size && isspace(text.data[text.size - 1]))
        text.size--;
    return text;
}

// Returns what stands before the separator, and leaves what follows it.
static Bytes split(Bytes *text, char separator) {
    const uint8_t *found = text->size ? memchr(text->data, separator, text->size) : NULL;
    size_t length = found ? (size_t)(found - text->data) : text->size;
    Bytes before = bytes_slice(*text, 0, length);
    *text = bytes_from(*text, length + 1);
    return before;
}

GameInfoValue game_info_value(const GameInfo *info, const char *original, const char *key_format,
                              ...) {
    char key[64];
    va_list arguments;
    va_start(arguments, key_format);
    (void)vsnprintf(key, sizeof key, key_format, arguments);
    va_end(arguments);

    Bytes found = {(const uint8_t *)original, strlen(original)};
    for (Bytes rest = info->text; rest.size;) {
        Bytes line = split(&rest, '\n');
        Bytes name = trimmed(split(&line, '='));
        if (name.size && name.size == strlen(key) && !memcmp(name.data, key, name.size))
            found = trimmed(line);
    }
    GameInfoValue value = {0};
    if (found.size)
        memcpy(value.text, found.data,
               found.size < sizeof value.text ? found.size : sizeof value.text - 1);
    return value;
}

bool game_info_read(Bytes text, GameInfo *info, Error *error) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    if (text.size >= 3 && !memcmp(text.data, BYTE_ORDER_MARK, 3))
        text = bytes_from(text, 3);
    *info = (GameInfo){.text = text};

    GameInfoValue version = game_info_value(info, "", "version");
    if (strtol(version.text, NULL, 10) != GAME_INFO_VERSION)
        return error_set(error, "its version is \"%s\", and this program reads version %d",
                         version.text, GAME_INFO_VERSION);
    GameInfoValue profile = game_info_value(info, "", "profile");
    size_t length = strspn(profile.text, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (length == 0 || length >= PROFILE_SIZE || profile.text[length])
        return error_set(error, "its profile must be 1 to %d lower-case letters, digits or hyphens",
                         PROFILE_SIZE - 1);
    memcpy(info->profile, profile.text, length);
    return true;
}

const char *game_info_profile(const GameInfo *info) {
    return info->profile[0] ? info->profile : ORIGINAL_PROFILE;
}
