// Between UTF-8 and CP932, the Shift JIS of the game's files.
#pragma once

#include "base/bytes.h"

// Both append to `out`, with a NUL after it, outside `size`. What cannot be converted becomes "?"
// and makes the result false.
bool cp932_to_utf8(Bytes text, Buffer *out);
// For the assembler. The game cannot call it in the browser: it copies stored text as it is.
bool cp932_from_utf8(Bytes text, Buffer *out);

// The text in a field of `size` bytes, which ends at a NUL or with the field.
static inline Bytes text_in_field(const void *field, size_t size) {
    return (Bytes){field, size ? strnlen(field, size) : 0};
}

static inline Bytes text_bytes(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}
