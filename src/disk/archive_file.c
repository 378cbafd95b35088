#include "disk/archive_file.h"

#include <stdlib.h>

#include "disk/files.h"

enum { ARCHIVE_START_SIZE = 64 };

ArchiveVerdict archive_file_guess(const Tree *tree, const char *path) {
    Buffer start = {0};
    uint64_t size = 0;
    Error ignored;
    bool read = tree->read_start(path, ARCHIVE_START_SIZE, &start, &size, &ignored) && size;
    ArchiveVerdict verdict =
        read ? archive_identify(buffer_bytes(&start), &ignored) : ARCHIVE_NOT_AN_ARCHIVE;
    buffer_free(&start);
    return verdict;
}

static bool read_within_limit(const Tree *tree, const char *path, Buffer *out,
                              ArchiveVerdict *verdict, Error *error) {
    uint64_t size = tree->size(path);
    size_t most = size > ARCHIVE_SIZE_LIMIT ? ARCHIVE_START_SIZE : ARCHIVE_SIZE_LIMIT + 1;
    if (!tree->read_start(path, most, out, &size, error))
        return false;
    if (size <= ARCHIVE_SIZE_LIMIT)
        return true;
    *verdict = archive_identify(bytes_slice(buffer_bytes(out), 0, ARCHIVE_START_SIZE), error);
    if (*verdict == ARCHIVE_CUT_OFF) {
        *verdict = ARCHIVE_TOO_LARGE;
        error_set(error, "This file is past the limit of %d MiB.", ARCHIVE_SIZE_LIMIT >> 20);
    }
    return error_prefix(error, "%s", path);
}

bool archive_file_read(const char *path, Buffer *out, Error *error) {
    ArchiveVerdict ignored;
    return read_within_limit(&DISK_TREE, path, out, &ignored, error);
}

bool game_data_open_file(GameData *data, const Tree *tree, const char *path,
                         ArchiveVerdict *verdict, Error *error) {
    *verdict = ARCHIVE_OK;
    if (read_within_limit(tree, path, &data->file, verdict, error)) {
        if (archive_open(&data->archive, buffer_bytes(&data->file), error)) {
            data->folder = path_parent(path);
            return true;
        }
        *verdict = archive_identify(buffer_bytes(&data->file), error);
        error_prefix(error, "%s", path);
    }
    buffer_free(&data->file);
    return false;
}

void game_data_close(GameData *data) {
    archive_close(&data->archive);
    buffer_free(&data->file);
    free(data->folder);
    data->folder = NULL;
}
