#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    Error context;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(context.message, sizeof context.message, format, arguments);
    va_end(arguments);
    Error cause = *error;
    return error_set(error, "%s: %s", context.message, cause.message);
}
