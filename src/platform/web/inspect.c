// What the launcher needs to know about the player's files while no game runs.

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
        if (!game_profile(&archive, profile, &error))
            verdict = ARCHIVE_CUT_OFF;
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
    SaveKind kind = save_kind_of(bytes);
    if (kind == NOT_A_SAVE && settings_are_in(bytes))
        kind = SETTINGS_SAVE;
    free(file);
    return kind;
}
