// Where one profile's saves are kept. Paths are the original's, such as "score.dat" and
// "replay/th8_01.rpy".
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct Storage {
    void *context;
    // Appends the file to `out`. False when there is none.
    bool (*read)(void *context, const char *path, Buffer *out);
    // Atomic: after a crash the file is the old or the new one, whole.
    bool (*write)(void *context, const char *path, Bytes contents, Error *error);
    void (*remove)(void *context, const char *path);
    // Calls `visit` with the name of each file directly inside `folder`, such as "replay".
    void (*list)(void *context, const char *folder, void (*visit)(void *user, const char *name),
                 void *user);
} Storage;
