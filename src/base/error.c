#include "base/error.h"

#include <stdio.h>
#include <string.h>

const char *format_conversion(const char *format, size_t *length) {
    const char *at = strchr(format, '%');
    while (at && at[1] == '%')
        at = strchr(at + 2, '%');
    if (!at)
        return NULL;
    *length = 2 + strspn(at + 1, "-+ #0123456789.*hlzjt");
    return at[*length - 1] ? at : NULL;
}

// A message that is too long loses its end.
static uint16_t place_in(const Error *error, size_t place) {
    size_t length = strlen(error->message);
    return (uint16_t)(place < length ? place : length);
}

// The length of what the format prints before `end`.
static size_t printed_before(const char *end, const char *format, va_list arguments) {
    Error start;
    (void)snprintf(start.message, sizeof start.message, "%.*s", (int)(end - format), format);
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, start.message, copy);
    va_end(copy);
    return (size_t)length;
}

Error error_of_list(const char *format, va_list arguments) {
    Error error = {.part_count = 1, .parts[0].format = format};
    va_list copy;
    va_copy(copy, arguments);
    (void)vsnprintf(error.message, sizeof error.message, format, copy);
    va_end(copy);

    ErrorPart *part = error.parts;
    part->whole.end = place_in(&error, SIZE_MAX);
    const char *at = format;
    size_t length = 0;
    for (int i = 0; i < ERROR_VALUE_CAPACITY && (at = format_conversion(at + length, &length)); i++)
        part->values[i] =
            (ErrorSpan){place_in(&error, printed_before(at, format, arguments)),
                        place_in(&error, printed_before(at + length, format, arguments))};
    return error;
}

Error error_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Error error = error_of_list(format, arguments);
    va_end(arguments);
    return error;
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    *error = error_of_list(format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Error whole = error_of_list(format, arguments);
    va_end(arguments);
    error_append(&whole, ": ", *error);
    *error = whole;
    return false;
}

static ErrorSpan moved(const Error *error, ErrorSpan span, size_t by) {
    return (ErrorSpan){place_in(error, span.start + by), place_in(error, span.end + by)};
}

void error_append(Error *error, const char *gap, Error more) {
    size_t length = strlen(error->message);
    if (!length) {
        *error = more;
        return;
    }
    (void)snprintf(error->message + length, sizeof error->message - length, "%s%s", gap,
                   more.message);
    size_t start = length + strlen(gap);
    int count = more.message[0] ? more.part_count : 0;
    for (int i = 0; i < count && error->part_count < ERROR_PART_CAPACITY; i++) {
        ErrorPart part = more.parts[i];
        part.whole = moved(error, part.whole, start);
        for (int value = 0; value < ERROR_VALUE_CAPACITY; value++)
            part.values[value] = moved(error, part.values[value], start);
        if (part.whole.start < part.whole.end)
            error->parts[error->part_count++] = part;
    }
}
