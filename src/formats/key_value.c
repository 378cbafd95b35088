#include "formats/key_value.h"

#include <ctype.h>
#include <strings.h>

// What comes with text that is pasted from a page or typed on a Japanese keyboard: no-break, thin,
// ideographic and zero-width spaces.
static const char *const WIDE_SPACES[] = {"\u00A0", "\u2002", "\u2003", "\u2007", "\u2009",
                                          "\u200B", "\u202F", "\u3000", "\uFEFF", NULL};
static const char *const QUOTES[] = {"\"", "'", "“", "”", "„", "‘", "’", NULL};

typedef enum End { FRONT, BACK } End;

// Takes one of the marks off that end, if it has one.
static bool take_mark(Bytes *text, End end, const char *const *marks) {
    for (; *marks; marks++) {
        size_t size = strlen(*marks);
        if (size <= text->size &&
            !memcmp(text->data + (end == BACK ? text->size - size : 0), *marks, size)) {
            *text = bytes_slice(*text, end == BACK ? 0 : size, text->size - size);
            return true;
        }
    }
    return false;
}

static bool take_space(Bytes *text, End end) {
    int byte = text->size ? text->data[end == BACK ? text->size - 1 : 0] : 0;
    if (!isspace(byte))
        return byte >= 0x80 && take_mark(text, end, WIDE_SPACES);
    *text = bytes_slice(*text, end == BACK ? 0 : 1, text->size - 1);
    return true;
}

static Bytes trimmed(Bytes text) {
    while (take_space(&text, FRONT) || take_space(&text, BACK)) {
    }
    return text;
}

Bytes text_without_quotes(Bytes text) {
    Bytes inner = text;
    bool quoted = text.size && !isalnum(text.data[0]) && take_mark(&inner, FRONT, QUOTES) &&
                  take_mark(&inner, BACK, QUOTES);
    return quoted ? trimmed(inner) : text;
}

bool text_spells(Bytes text, const char *word) {
    return text.size && text.size == strlen(word) &&
           !strncasecmp((const char *)text.data, word, text.size);
}

static bool take_gap(Bytes *list) {
    static const char *const COMMAS[] = {",", "、", NULL};
    return list->size && !isalnum(list->data[0]) &&
           (take_space(list, FRONT) || take_mark(list, FRONT, COMMAS) ||
            take_mark(list, FRONT, QUOTES));
}

Bytes text_take_word(Bytes *list) {
    while (take_gap(list)) {
    }
    Bytes word = {list->data, 0};
    for (; list->size && !take_gap(list); word.size++)
        *list = bytes_from(*list, 1);
    return word;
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
    for (size_t at = 0; at + 1 < text.size && text.data[at] != '\n'; at++)
        if (text.data[at] == '\r' && text.data[at + 1] != '\n')
            return '\r';
    return '\n';
}

KeyValue key_value_take(Bytes *text) {
    KeyValue line = {.whole = split(text, line_end(*text))};
    Bytes rest = trimmed(line.whole);
    if (!rest.size || rest.data[0] == '#')
        return line;
    line.assigns = memchr(rest.data, '=', rest.size) != NULL;
    line.key = text_without_quotes(trimmed(split(&rest, '=')));
    line.value = trimmed(rest);
    return line;
}

Bytes key_value_find(Bytes text, const char *key, Bytes fallback) {
    Bytes found = fallback;
    while (text.size) {
        KeyValue line = key_value_take(&text);
        if (line.assigns && text_spells(line.key, key))
            found = line.value;
    }
    return found;
}
