// Text with one `key = value` on each line. A line that starts with `#` is a comment.
#pragma once

#include "base/bytes.h"

typedef struct KeyValue {
    Bytes whole; // the line, without its line feed
    Bytes key,
        value;    // without any kind of space around them; a blank line and a comment have neither
    bool assigns; // it has an equals sign
} KeyValue;

// Without the byte order mark that some editors put before UTF-8.
Bytes text_without_mark(Bytes text);
// Without a pair of straight or curly quotes around the whole of it.
Bytes text_without_quotes(Bytes text);
// Whether it is this word, in any letter case.
bool text_spells(Bytes text, const char *word);
// Takes the first word off a list that has spaces, commas or quotes between them. Empty at the end.
Bytes text_take_word(Bytes *list);

// Takes the first line off the text. The key loses its quotes. The value keeps them, since they may
// be part of a name.
KeyValue key_value_take(Bytes *text);
// The key's last value, or `fallback` when it has none.
Bytes key_value_find(Bytes text, const char *key, Bytes fallback);
