// The launcher keeps the text of settings.txt, and has it read and changed here, on its own thread.

#include "formats/cp932.h"
#include "platform/settings.h"
#include "platform/web/exports.h"

#include <stdlib.h>

static Settings opened;
static Bytes unread;

void web_open_settings(char *text) {
    Error ignored; // web_set_settings tells why.
    settings_free(&opened);
    settings_read(&opened, text_bytes(text), &ignored);
    unread = buffer_bytes(&opened.text);
    free(text);
}

const SettingLine *web_next_setting(void) {
    static SettingLine next;
    while (unread.size) {
        KeyValue line = key_value_take(&unread);
        if (line.key.size) {
            Error ignored;
            next = setting_line_read(line, &ignored);
            return &next;
        }
    }
    return NULL;
}

const char *web_change_setting(char *text, char *key, char *value) {
    static Settings changed;
    changed.text.size = 0;
    buffer_printf(&changed.text, "%s", text);
    settings_change(&changed, key, value);
    buffer_u8(&changed.text, 0);
    free(text);
    free(key);
    free(value);
    return (const char *)changed.text.data;
}
