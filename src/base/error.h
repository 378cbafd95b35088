// A failure's cause, worded for the player. Functions that can fail return false or NULL and fill
// the Error that they were given.
#pragma once

#include <stdbool.h>

typedef struct Error {
    char message[512];
} Error;

// Both return false, so that `return error_set(...)` ends a failing function.
__attribute__((format(printf, 2, 3))) bool error_set(Error *error, const char *format, ...);
// Puts "context: " before the message.
__attribute__((format(printf, 2, 3))) bool error_prefix(Error *error, const char *format, ...);
