#include "platform/web/web_storage.h"

#include "base/hash.h"

#include <emscripten/threading.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct StorageReply {
    _Atomic uint32_t arrived;
    ReadResult result;
    uint8_t *data;
    size_t size;
};

void web_finish_storage(StorageReply *reply, ReadResult result, uint8_t *data, size_t size) {
    reply->result = result;
    reply->data = data;
    reply->size = size;
    atomic_store(&reply->arrived, true);
    emscripten_futex_wake((void *)&reply->arrived, 1);
}

// Appends the page's answer to `out`, which may be NULL.
static ReadResult ask_page(StorageOperation operation, const char *path, Bytes contents,
                           Buffer *out, Error *error) {
    StorageReply reply = {0};
    page_storage(&reply, operation, path, contents.data, contents.size);
    while (!atomic_load(&reply.arrived))
        emscripten_futex_wait((void *)&reply.arrived, false, INFINITY);
    if (reply.result == READ_FAILED)
        error_set(error, "%s: %.*s", path, (int)reply.size, (const char *)reply.data);
    else if (out)
        buffer_append(out, reply.data, reply.size);
    free(reply.data);
    return reply.result;
}

// The context of a FileSource.
typedef struct Operations {
    StorageOperation read, list;
} Operations;

static ReadResult read_file(void *context, const char *path, Buffer *out, Error *error) {
    return ask_page(((Operations *)context)->read, path, (Bytes){0}, out, error);
}

static bool list_folder(void *context, const char *folder, VisitFile *visit, void *user,
                        Error *error) {
    Buffer texts = {0};
    bool listed =
        ask_page(((Operations *)context)->list, folder, (Bytes){0}, &texts, error) == READ_DONE;
    for (Reader reader = reader_at(buffer_bytes(&texts), 0);
         !reader.failed && reader.offset < texts.size;) {
        const char *name = reader_string(&reader);
        const char *stamp = reader_string(&reader);
        visit(user, name,
              stamp[0] ? hash_bytes((Bytes){(const uint8_t *)stamp, strlen(stamp)}) : 0);
    }
    buffer_free(&texts);
    return listed;
}

static bool write_file(void *context, const char *path, Bytes contents, Error *error) {
    (void)context;
    return ask_page(STORAGE_WRITE, path, contents, NULL, error) == READ_DONE;
}

static bool move_file(void *context, const char *from, const char *to, Error *error) {
    (void)context;
    Bytes target = {(const uint8_t *)to, strlen(to)};
    return ask_page(STORAGE_MOVE, from, target, NULL, error) == READ_DONE;
}

static bool remove_file(void *context, const char *path, Error *error) {
    (void)context;
    return ask_page(STORAGE_REMOVE, path, (Bytes){0}, NULL, error) == READ_DONE;
}

// Files reach a browser's storage only by a merge, so every browser can be the same place.
const Storage *web_storage(void) {
    static Operations operations = {STORAGE_READ, STORAGE_LIST};
    static const Storage storage = {.files = {&operations, read_file, list_folder},
                                    .write = write_file,
                                    .move = move_file,
                                    .remove = remove_file};
    return &storage;
}

const FileSource *web_source(void) {
    static Operations operations = {STORAGE_READ_SOURCE, STORAGE_LIST_SOURCE};
    static const FileSource source = {&operations, read_file, list_folder};
    return &source;
}
