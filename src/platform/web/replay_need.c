// Lets the launcher choose the game for a replay.

#include "platform/web/exports.h"
#include "platform/web/game.h"
#include "run/replay_game.h"

#include <stdlib.h>

const char *web_game_needed(uint8_t *archive_file, size_t archive_size, uint8_t *replay_file,
                            size_t replay_size) {
    static GameInfoValue name;
    Archive archive = {0};
    Replay replay = {0};
    Error unheeded;
    bool needs_another =
        replay_read(&replay, (Bytes){replay_file, replay_size}, &unheeded) &&
        replay_can_start(&replay, &unheeded) &&
        (!archive_file || archive_open(&archive, (Bytes){archive_file, archive_size}, &unheeded)) &&
        !replay_fits_game(archive_file ? &archive : game_archive(), &replay, &unheeded);
    name = replay_game_name(&replay);
    archive_close(&archive);
    replay_free(&replay);
    free(archive_file);
    free(replay_file);
    return needs_another ? name.text : NULL;
}
