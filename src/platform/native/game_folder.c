#include "platform/native/game_folder.h"

#include "disk/files.h"
#include "platform/native/paths.h"
#include "run/loaded_assets.h"

#include <stdlib.h>

bool game_folder_open(GameFolder *folder, const char *path, Error *error) {
    if (!game_data_open(&folder->data, path, error) ||
        !game_profile(&folder->data.archive, folder->profile, error)) {
        return false;
    }
    folder->path = path_is_folder(path) ? path_join("", path) : path_parent(path);
    char *music_path = folder_find(folder->path, "thbgm.dat");
    folder->music = music_path ? music_reader_open(music_path, &folder->music_fault) : NULL;
    if (music_path && !folder->music) {
        error_prefix(&folder->music_fault, "Playing MIDI music instead");
    }
    free(music_path);
    return true;
}

void game_folder_close(GameFolder *folder) {
    music_reader_close(folder->music);
    game_data_close(&folder->data);
    free(folder->path);
    *folder = (GameFolder){0};
}
