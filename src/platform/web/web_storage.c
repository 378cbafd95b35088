#include "platform/web/web_storage.h"

#include "platform/web/exports.h"
#include "platform/web/page.h"

#include <emscripten/threading.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Reply {
    bool ok;
    uint8_t *data;
    size_t size;
} Reply;

static Reply last_reply;
static _Atomic uint32_t replied;

void web_finish_storage(bool ok, uint8_t *reply, size_t size) {
    last_reply = (Reply){ok, reply, size};
    atomic_store(&replied, true);
    emscripten_futex_wake((void *)&replied, 1);
}

// The caller frees the reply's data.
static Reply ask_page(StorageOperation operation, const char *path, Bytes contents) {
    atomic_store(&replied, false);
    page_storage(operation, path, contents.data, contents.size);
    while (!atomic_load(&replied)) {
        emscripten_futex_wait((void *)&replied, false, INFINITY);
    }
    return last_reply;
}

static bool read_file(void *context, const char *path, Buffer *out) {
    (void)context;
    Reply reply = ask_page(STORAGE_READ, path, (Bytes){0});
    if (reply.ok) {
        buffer_append(out, reply.data, reply.size);
    }
    free(reply.data);
    return reply.ok;
}

static bool write_file(void *context, const char *path, Bytes contents, Error *error) {
    (void)context;
    Reply reply = ask_page(STORAGE_WRITE, path, contents);
    if (!reply.ok) {
        error_set(error, "%.*s", (int)reply.size, (const char *)reply.data);
    }
    free(reply.data);
    return reply.ok;
}

static void remove_file(void *context, const char *path) {
    (void)context;
    free(ask_page(STORAGE_REMOVE, path, (Bytes){0}).data);
}

static void list_folder(void *context, const char *folder,
                        void (*visit)(void *user, const char *name), void *user) {
    (void)context;
    Reply reply = ask_page(STORAGE_LIST, folder, (Bytes){0});
    const char *names = (const char *)reply.data;
    for (size_t at = 0; reply.ok && at < reply.size; at += strlen(names + at) + 1) {
        visit(user, names + at);
    }
    free(reply.data);
}

const Storage *web_storage(void) {
    static const Storage storage = {
        .read = read_file, .write = write_file, .remove = remove_file, .list = list_folder};
    return &storage;
}
