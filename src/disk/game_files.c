#include "disk/game_files.h"

#include <stdlib.h>
#include <strings.h>

#include "disk/files.h"

enum { ARCHIVE_START_SIZE = 64 };

#define ARCHIVE_NAME "th08.dat"

// The start alone tells everything but a damaged end from a good one.
static ArchiveVerdict identify_start(const char *path, uint64_t *size, Error *error) {
    Buffer start = {0};
    ArchiveVerdict verdict = file_read_start(path, ARCHIVE_START_SIZE, &start, size, error)
                                 ? archive_identify(buffer_bytes(&start), error)
                                 : ARCHIVE_CUT_OFF;
    buffer_free(&start);
    return verdict;
}

bool archive_file_read(const char *path, Buffer *out, Error *error) {
    if (file_read(path, ARCHIVE_SIZE_LIMIT, out, error))
        return true;
    Error cause;
    uint64_t size = 0;
    if (identify_start(path, &size, &cause) != ARCHIVE_CUT_OFF)
        error_set(error, "%s: %s", path, cause.message);
    return false;
}

static bool open_file(GameData *data, const char *path, Error *error) {
    if (archive_file_read(path, &data->file, error) &&
        (archive_open(&data->archive, buffer_bytes(&data->file), error) ||
         error_prefix(error, "%s", path)))
        return true;
    buffer_free(&data->file);
    return false;
}

// Looks for the likely mistake behind a folder without the archive.
static bool explain_entry(const char *path, Error *error) {
    char *inner = folder_find(path, ARCHIVE_NAME);
    free(inner);
    if (inner)
        return !error_set(error, "The game is one folder further down: use %s", path);
    const char *extension = strrchr(path, '.');
    if (!extension || strcasecmp(extension, ".dat") != 0)
        return false;
    Error cause;
    uint64_t size = 0;
    ArchiveVerdict verdict = identify_start(path, &size, &cause);
    if (verdict == ARCHIVE_NOT_AN_ARCHIVE || verdict == ARCHIVE_MUSIC_FILE)
        return false;
    GameData data = {0};
    if (open_file(&data, path, error))
        error_set(error, "%s is an archive under another name: give its path instead.", path);
    game_data_close(&data);
    return true;
}

static bool explain_folder(const char *folder, Error *error) {
    Listing listing;
    if (!folder_list(folder, &listing, error))
        return false;
    bool explained = false;
    for (int i = 0; i < listing.count && !explained; i++) {
        char *path = path_join(folder, listing.names[i]);
        explained = explain_entry(path, error);
        free(path);
    }
    listing_free(&listing);
    if (!explained)
        error_set(error, "Use the folder that the game is installed in.");
    return error_prefix(error, "%s holds no " ARCHIVE_NAME, folder);
}

bool game_data_open(GameData *data, const char *path, Error *error) {
    *data = (GameData){0};
    if (!path_is_folder(path))
        return open_file(data, path, error);
    char *found = folder_find(path, ARCHIVE_NAME);
    bool opened = found ? open_file(data, found, error) : explain_folder(path, error);
    free(found);
    return opened;
}

void game_data_close(GameData *data) {
    archive_close(&data->archive);
    buffer_free(&data->file);
}

bool replay_file_read(Replay *replay, const char *path, Error *error) {
    Buffer file = {0};
    bool read =
        file_read(path, REPLAY_SIZE_LIMIT, &file, error) &&
        (replay_read(replay, buffer_bytes(&file), error) || error_prefix(error, "%s", path));
    buffer_free(&file);
    return read;
}
