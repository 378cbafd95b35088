#include "scenes/title/replay_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"

enum { SLOT_COUNT = 15 };

bool replay_files_load(Shell *shell, const char *name, Replay *replay) {
    SaveName path = path_in(REPLAY_FOLDER, name);
    Buffer file = {0};
    Error error;
    bool loaded = profile_read(&shell->profile, path.text, &file)
                      ? replay_read(replay, buffer_bytes(&file), &error)
                      : error_set(&error, "it cannot be opened");
    buffer_free(&file);
    if (!loaded)
        shell_notify_failure(shell, &error, STRING_REPLAY_SKIPPED, path.text);
    return loaded;
}

static int slot_named(const char *name) {
    for (int slot = 1; slot <= SLOT_COUNT; slot++) {
        char slot_name[sizeof "th8_00.rpy"];
        (void)snprintf(slot_name, sizeof slot_name, "th8_%.2d.rpy", slot);
        if (strcasecmp(name, slot_name) == 0)
            return slot;
    }
    return 0;
}

static int compare_files(const void *left, const void *right) {
    const ReplayFile *a = left;
    const ReplayFile *b = right;
    int order = (a->slot == 0) - (b->slot == 0);
    return order ? order : strcasecmp(a->name, b->name);
}

void replay_files_scan(ReplayFiles *list, Shell *shell) {
    SaveNames found = profile_list(&shell->profile, REPLAY_FOLDER, ".rpy");
    replay_files_free(list);
    list->files = memory_allocate((size_t)found.count + 1, sizeof *list->files);
    for (int i = 0; i < found.count; i++) {
        ReplayFile *file = &list->files[list->count++];
        memcpy(file->name, found.names[i].text, sizeof file->name);
        file->slot = slot_named(file->name);
    }
    free(found.names);
    qsort(list->files, (size_t)list->count, sizeof *list->files, compare_files);
}

void replay_files_read_rows(ReplayFiles *list, Shell *shell, int first, int count) {
    for (int row = first; count > 0 && row < list->count; count--) {
        ReplayFile *file = &list->files[row];
        Replay replay = {0};
        if (!file->has_info && replay_files_load(shell, file->name, &replay)) {
            file->has_info = true;
            file->info = replay.info;
            file->is_training = replay.run.training;
            replay_free(&replay);
        }
        if (file->has_info)
            row++;
        else
            memmove(file, file + 1, (size_t)(--list->count - row) * sizeof *file);
    }
}

void replay_files_free(ReplayFiles *list) {
    free(list->files);
    *list = (ReplayFiles){0};
}
