// What ships with the Linux programs, in the folder th08-data beside them.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

// Release with free().
char *path_of_resource(const char *name);
bool resource_read(const char *name, Buffer *out, Error *error);
