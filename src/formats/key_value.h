// Text with one `key = value` on each line. A line that starts with `#` is a comment.
#pragma once

#include "base/bytes.h"

typedef struct KeyValue {
    Bytes whole;      // the line, without its line feed
    Bytes key, value; // trimmed; a blank line and a comment have neither
    bool assigns;     // it has an equals sign
} KeyValue;

// Without the byte order mark that some editors put before UTF-8.
Bytes text_without_mark(Bytes text);

// Takes the first line off the text.
KeyValue key_value_take(Bytes *text);
// The key's last value, or `fallback` when it has none.
Bytes key_value_find(Bytes text, const char *key, Bytes fallback);
