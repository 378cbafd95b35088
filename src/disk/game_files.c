#include "disk/game_files.h"

#include "disk/files.h"
#include "disk/game_search.h"

bool game_data_open(GameData *data, const char *path, Error *error) {
    SearchResult ignored;
    *data = (GameData){0};
    return path_is_folder(path)
               ? game_search(data, &DISK_TREE, path, &ignored, error)
               : game_data_open_file(data, &DISK_TREE, path, &ignored.verdict, error);
}

bool replay_file_read(Replay *replay, const char *path, Error *error) {
    Buffer file = {0};
    bool read =
        file_read(path, REPLAY_SIZE_LIMIT, &file, error) &&
        (replay_read(replay, buffer_bytes(&file), error) || error_prefix(error, "%s", path));
    buffer_free(&file);
    return read;
}
