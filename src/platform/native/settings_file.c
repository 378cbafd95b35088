#include "platform/native/settings_file.h"

#include "disk/files.h"
#include "disk/tree.h"

#include <stdlib.h>

static bool read_file(Settings *settings, const char *path, Error *error) {
    Buffer text = {0};
    bool read =
        file_read(path, SETTINGS_SIZE_LIMIT, &text, error) &&
        (settings_read(settings, buffer_bytes(&text), error) || error_prefix(error, "%s", path));
    buffer_free(&text);
    return read;
}

bool settings_file_open(Settings *settings, const char *folder, const Options *options,
                        Error *error) {
    char *found = tree_find(&DISK_TREE, folder, SETTINGS_FILE, false);
    bool good = !found || read_file(settings, found, error);
    for (int i = 0; good && i < options->assignment_count; i++)
        good = settings_assign(settings, options->assignments[i], error);
    char *path = found ? found : path_join(folder, SETTINGS_FILE);
    if (good && options->remember)
        good = file_write(path, buffer_bytes(&settings->text), error);
    free(path);
    return good;
}
