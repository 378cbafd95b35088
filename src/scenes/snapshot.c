#include "scenes/snapshot.h"

void snapshot_save(Shell *shell, const uint8_t *rgba) {
    SaveName path;
    Error error;
    if (profile_add_snapshot(&shell->profile, rgba, &path, &error))
        shell_notify(shell, STRING_SNAPSHOT_SAVED, path.text);
    else
        shell_notify_failure(shell, &error, STRING_SAVE_FAILED);
}
