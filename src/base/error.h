// A failure's cause, or any other notice, in English. Functions that can fail return false or NULL
// and fill the Error that they were given. An Error remembers the formats and values that it was
// made from, so that scenes/error_words.h can say the same in the player's language.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ERROR_PART_CAPACITY = 16, ERROR_VALUE_CAPACITY = 5 };

// A stretch of the message.
typedef struct ErrorSpan {
    uint16_t start, end;
} ErrorSpan;

typedef struct ErrorPart {
    const char *format;
    ErrorSpan whole;
    ErrorSpan values[ERROR_VALUE_CAPACITY];
} ErrorPart;

typedef struct Error {
    char message[512];
    int part_count;
    ErrorPart parts[ERROR_PART_CAPACITY]; // in the message's order
} Error;

// A format is kept, so it must be a literal or come from the string table.
__attribute__((format(printf, 1, 2))) Error error_of(const char *format, ...);
Error error_of_list(const char *format, va_list arguments);
// Both return false, so that `return error_set(...)` ends a failing function.
__attribute__((format(printf, 2, 3))) bool error_set(Error *error, const char *format, ...);
// Puts "context: " before the message.
__attribute__((format(printf, 2, 3))) bool error_prefix(Error *error, const char *format, ...);
// Puts `gap` and `more` after the message. An empty message needs no gap.
void error_append(Error *error, const char *gap, Error more);

// The first printf conversion in a format, such as "%-8s", or NULL. "%%" is none.
const char *format_conversion(const char *format, size_t *length);
