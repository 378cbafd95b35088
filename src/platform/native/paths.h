// Where the Linux program's files are. Release each returned path with free().
#pragma once

#include "base/bytes.h"
#include "base/error.h"

// Something that ships with the program, in the folder th08-data beside it.
char *path_of_resource(const char *name);
bool resource_read(const char *name, Buffer *out, Error *error);

// The folder for saves, by the XDG convention. NULL when the user has no home.
char *path_of_user_saves(void);

// Whether `path`, which need not exist yet, is the folder or lies below it, links followed.
bool path_is_inside(const char *path, const char *folder);
