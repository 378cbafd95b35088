#include "saves/drill_store.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "saves/bin.h"

SaveName drill_store_path(uint64_t id) {
    SaveName path = {0};
    (void)snprintf(path.text, sizeof path.text, DRILL_FOLDER "/%016" PRIx64 DRILL_ENDING, id);
    return path;
}

bool drill_store_join(const Storage *storage, Bytes file, bool *changed, Error *error) {
    DrillFile theirs;
    *changed = false;
    if (!drill_file_read(&theirs, file, error))
        return false;
    SaveName path = drill_store_path(theirs.id);
    DrillFile ours = {0};
    Buffer bytes = {0};
    Error ignored;
    ReadResult result = source_read(&storage->files, path.text, &bytes, error);
    bool joined = result != READ_FAILED;
    if (result == READ_DONE && drill_file_read(&ours, buffer_bytes(&bytes), &ignored)) {
        if (drill_file_join(&ours, &theirs)) {
            bytes.size = 0;
            drill_file_write(&ours, &bytes);
            joined = *changed = storage_write(storage, path.text, buffer_bytes(&bytes), error);
        }
    } else if (joined) {
        joined = *changed = bin_replace(storage, path.text, file, error);
    }
    drill_file_free(&ours);
    drill_file_free(&theirs);
    buffer_free(&bytes);
    return joined;
}

bool drill_store_has_binned(const Storage *storage, Bytes file) {
    DrillFile drill;
    Error ignored;
    if (!drill_file_read(&drill, file, &ignored))
        return false;
    SaveName path = drill_store_path(drill.id);
    SaveNames entries;
    Buffer bytes = {0};
    bool found = false;
    names_list(&storage->files, BIN_FOLDER, name_in_path(path.text), &entries, &ignored);
    for (int i = 0; i < entries.count && !found; i++) {
        DrillFile binned = {0};
        SaveName entry = path_in(BIN_FOLDER, entries.names[i].text);
        found = source_read(&storage->files, entry.text, &bytes, &ignored) == READ_DONE &&
                drill_file_read(&binned, buffer_bytes(&bytes), &ignored) &&
                !drill_file_join(&binned, &drill);
        drill_file_free(&binned);
    }
    free(entries.names);
    buffer_free(&bytes);
    drill_file_free(&drill);
    return found;
}
