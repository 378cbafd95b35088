#include "formats/key_value.h"

#include <ctype.h>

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

Bytes text_without_mark(Bytes text) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    return text.size >= 3 && !memcmp(text.data, BYTE_ORDER_MARK, 3) ? bytes_from(text, 3) : text;
}

// A line ends at a line feed, or at a carriage return that stands alone.
static char line_end(Bytes text) {
    for (size_t at = 0; at + 1 < text.size && text.data[at] != '\n'; at++) {
        if (text.data[at] == '\r' && text.data[at + 1] != '\n')
            return '\r';
    }
    return '\n';
}

KeyValue key_value_take(Bytes *text) {
    KeyValue line = {.whole = split(text, line_end(*text))};
    Bytes rest = trimmed(line.whole);
    if (!rest.size || rest.data[0] == '#')
        return line;
    line.assigns = memchr(rest.data, '=', rest.size) != NULL;
    line.key = trimmed(split(&rest, '='));
    line.value = trimmed(rest);
    return line;
}

Bytes key_value_find(Bytes text, const char *key, Bytes fallback) {
    Bytes found = fallback;
    while (text.size) {
        KeyValue line = key_value_take(&text);
        if (line.key.size && line.key.size == strlen(key) &&
            !memcmp(line.key.data, key, line.key.size))
            found = line.value;
    }
    return found;
}
