// Where the Linux program's files are. Release each returned path with free().
#pragma once

#include <stdbool.h>

// The folder for saves, by the XDG convention. NULL when the user has no home.
char *path_of_user_saves(void);

// Whether `path`, which need not exist yet, is the folder or lies below it, links followed.
bool path_is_inside(const char *path, const char *folder);
