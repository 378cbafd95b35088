#include "saves/storage.h"

ReadResult source_read(const FileSource *source, const char *path, Buffer *out, Error *error) {
    out->size = 0;
    ReadResult result = source->read(source->context, path, out, error);
    if (result == READ_MISSING)
        error_set(error, "There is no %s.", path);
    return result;
}

bool source_holds(const FileSource *source, const char *path, Bytes contents) {
    Buffer file = {0};
    Error ignored;
    bool same = source_read(source, path, &file, &ignored) == READ_DONE &&
                file.size == contents.size &&
                (!file.size || !memcmp(file.data, contents.data, file.size));
    buffer_free(&file);
    return same;
}

bool storage_write(const Storage *storage, const char *path, Bytes contents, Error *error) {
    return storage->write(storage->files.context, path, contents, error);
}

bool storage_move(const Storage *storage, const char *from, const char *to, Error *error) {
    return storage->move(storage->files.context, from, to, error);
}

bool storage_remove(const Storage *storage, const char *path, Error *error) {
    return storage->remove(storage->files.context, path, error);
}

bool storage_submit(const Storage *storage, SaveJob job, Error *error) {
    if (!storage->defer)
        return job.carry_out(storage, job.path, job.contents, error);
    storage->defer(storage->files.context, &job);
    return true;
}
