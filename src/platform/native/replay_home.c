#include "platform/native/replay_home.h"

#include "disk/game_files.h"
#include "disk/resources.h"
#include "run/run.h"

#include <stdlib.h>

bool archive_plays_replay(const Archive *archive, const char *replay_path) {
    Replay replay;
    Events unheard = {0};
    Error unheeded;
    if (!replay_file_read(&replay, replay_path, &unheeded))
        return false;
    Run *trial = run_start_replay(archive, &replay, NULL, (Outputs){&unheard, NULL}, &unheeded);
    bool started = trial;
    run_destroy(trial);
    replay_free(&replay);
    return started;
}

bool folder_plays_replay(const char *data_dir, const char *replay_path) {
    char *free_game = path_of_resource("freegame");
    GameData data;
    Error unheeded;
    bool opened = game_data_open(&data, data_dir ? data_dir : free_game, &unheeded);
    bool plays = opened && archive_plays_replay(&data.archive, replay_path);
    if (opened)
        game_data_close(&data);
    free(free_game);
    return plays;
}
