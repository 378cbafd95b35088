#include "disk/game_files.h"

#include <stdlib.h>

#include "disk/files.h"
#include "disk/game_search.h"

enum { ARCHIVE_START_SIZE = 64 };

ArchiveVerdict archive_file_identify(const char *path, Error *error) {
    Buffer start = {0};
    uint64_t size = 0;
    ArchiveVerdict verdict = file_read_start(path, ARCHIVE_START_SIZE, &start, &size, error)
                                 ? archive_identify(buffer_bytes(&start), error)
                                 : ARCHIVE_CUT_OFF;
    buffer_free(&start);
    return verdict;
}

bool archive_file_read(const char *path, Buffer *out, Error *error) {
    if (file_read(path, ARCHIVE_SIZE_LIMIT, out, error))
        return true;
    Error cause;
    if (archive_file_identify(path, &cause) != ARCHIVE_CUT_OFF)
        error_set(error, "%s: %s", path, cause.message);
    return false;
}

bool game_data_open_file(GameData *data, const char *path, Error *error) {
    if (archive_file_read(path, &data->file, error) &&
        (archive_open(&data->archive, buffer_bytes(&data->file), error) ||
         error_prefix(error, "%s", path))) {
        data->folder = path_parent(path);
        return true;
    }
    buffer_free(&data->file);
    return false;
}

bool game_data_open(GameData *data, const char *path, Error *error) {
    *data = (GameData){0};
    return path_is_folder(path) ? game_search(data, path, error)
                                : game_data_open_file(data, path, error);
}

void game_data_close(GameData *data) {
    archive_close(&data->archive);
    buffer_free(&data->file);
    free(data->folder);
    data->folder = NULL;
}

bool replay_file_read(Replay *replay, const char *path, Error *error) {
    Buffer file = {0};
    bool read =
        file_read(path, REPLAY_SIZE_LIMIT, &file, error) &&
        (replay_read(replay, buffer_bytes(&file), error) || error_prefix(error, "%s", path));
    buffer_free(&file);
    return read;
}
