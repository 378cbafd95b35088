#include "platform/native/paths.h"

#include "disk/files.h"

#include <stdlib.h>

char *path_of_user_saves(void) {
    const char *data = getenv("XDG_DATA_HOME");
    if (data && data[0] == '/')
        return path_join(data, "th08-web");
    const char *home = getenv("HOME");
    return home && home[0] ? path_join(home, ".local/share/th08-web") : NULL;
}

// With a slash at its end. NULL only when the working folder is gone.
static char *nearest_real_folder(const char *path) {
    char *real = realpath(path, NULL);
    if (real) {
        char *folder = path_join(real, "");
        free(real);
        return folder;
    }
    char *parent = path_parent(path);
    char *folder = strcmp(parent, path) != 0 ? nearest_real_folder(parent) : NULL;
    free(parent);
    return folder;
}

bool path_is_inside(const char *path, const char *folder) {
    char *inner = nearest_real_folder(path);
    char *outer = nearest_real_folder(folder);
    bool inside = inner && outer && strncmp(inner, outer, strlen(outer)) == 0;
    free(inner);
    free(outer);
    return inside;
}
