// What the launcher needs to know about the player's files while no game runs.

#include "base/memory.h"
#include "formats/replay.h"
#include "formats/score.h"
#include "platform/settings.h"
#include "platform/web/exports.h"
#include "run/loaded_assets.h"

#include <stdlib.h>

static char profile[PROFILE_SIZE];

ArchiveVerdict web_inspect_archive(uint8_t *file, size_t size) {
    Bytes bytes = {file, size};
    Archive archive;
    Error error;
    ArchiveVerdict verdict = archive_identify(bytes, &error);
    if (archive_open(&archive, bytes, &error)) {
        if (!game_profile(&archive, profile, &error)) {
            verdict = ARCHIVE_CUT_OFF;
        }
        archive_close(&archive);
    }
    free(file);
    return verdict;
}

const char *web_inspected_profile(void) {
    return profile;
}

SaveKind web_inspect_save(uint8_t *file, size_t size) {
    Bytes bytes = {file, size};
    Score *score = memory_allocate(1, sizeof *score);
    Config config;
    Replay replay;
    Error error;
    SaveKind kind = NOT_A_SAVE;
    if (replay_read(&replay, bytes, &error)) {
        replay_free(&replay);
        kind = REPLAY_SAVE;
    } else if (score_read(score, bytes, &error)) {
        kind = SCORE_SAVE;
    } else if (config_read(&config, bytes, &error)) {
        kind = CONFIG_SAVE;
    } else if (settings_are_in(bytes)) {
        kind = SETTINGS_SAVE;
    }
    score_free(score);
    free(score);
    free(file);
    return kind;
}
