#include "platform/native/save_import.h"

#include "base/util.h"
#include "disk/files.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>

enum { SAVE_SIZE_LIMIT = 16 << 20 };

// The real path of each folder that has been brought in, one on a line.
static const char IMPORTED_LIST[] = ".imported";

static const struct {
    const char *folder, *pattern;
} SAVES[] = {{"", "score.dat"}, {"", "th08.cfg"}, {"replay", "*.rpy"}, {"backup", "*.bak"}};

static bool import_file(const Storage *storage, const char *from, const char *to, Error *error) {
    Buffer contents = {0};
    bool done = path_is_folder(from) || storage->read(storage->context, to, &contents) ||
                (file_read(from, SAVE_SIZE_LIMIT, &contents, error) &&
                 storage->write(storage->context, to, buffer_bytes(&contents), error));
    buffer_free(&contents);
    return done;
}

// Windows ignores letter case, so names come in any; the profile keeps them in lower case.
static bool import_matches(const Storage *storage, const char *game_folder, const char *subfolder,
                           const char *pattern, Error *error) {
    char *folder = subfolder[0] ? folder_find(game_folder, subfolder) : path_join(game_folder, "");
    Listing listing = {0};
    bool done = !folder || !path_is_folder(folder) || folder_list(folder, &listing, error);
    for (int i = 0; i < listing.count; i++) {
        char *name = listing.names[i];
        char *from = path_join(folder, name);
        for (char *letter = name; *letter; letter++) {
            *letter = (char)tolower((unsigned char)*letter);
        }
        char *to = path_join(subfolder, name);
        if (fnmatch(pattern, name, FNM_PERIOD) == 0) {
            done &= import_file(storage, from, to, error);
        }
        free(from);
        free(to);
    }
    listing_free(&listing);
    free(folder);
    return done;
}

bool save_import_once(const Storage *storage, const char *game_folder, Error *error) {
    char *real = realpath(game_folder, NULL);
    Buffer line = {0};
    buffer_printf(&line, "\n%s\n", real ? real : game_folder);
    free(real);
    Buffer list = {0};
    buffer_u8(&list, '\n');
    storage->read(storage->context, IMPORTED_LIST, &list);
    buffer_printf(&list, "%s", ""); // ends the text

    bool done = true;
    if (!strstr((const char *)list.data, (const char *)line.data)) {
        for (int i = 0; i < COUNT_OF(SAVES); i++) {
            done &= import_matches(storage, game_folder, SAVES[i].folder, SAVES[i].pattern, error);
        }
        buffer_append(&list, line.data + 1, line.size - 1);
        done = done && storage->write(storage->context, IMPORTED_LIST,
                                      bytes_from(buffer_bytes(&list), 1), error);
    }
    buffer_free(&list);
    buffer_free(&line);
    return done || error_prefix(error, "A save in the game folder was not copied");
}
