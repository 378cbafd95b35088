#include "platform/web/web_tree.h"

#include "platform/web/exports.h"
#include "platform/web/page.h"

#include <emscripten/threading.h>
#include <math.h>

static Buffer reply;
static double whole_size;
static _Atomic uint32_t replied;

void web_finish_tree_read(uint8_t *bytes, size_t size, double file_size) {
    reply = (Buffer){bytes, size, size};
    whole_size = file_size;
    atomic_store(&replied, true);
    emscripten_futex_wake((void *)&replied, 1);
}

static bool ask_page(TreeOperation operation, const char *path, size_t most, Buffer *out,
                     Error *error) {
    atomic_store(&replied, false);
    page_read_tree(operation, path, most);
    while (!atomic_load(&replied))
        emscripten_futex_wait((void *)&replied, false, INFINITY);
    buffer_free(out);
    *out = reply;
    return whole_size >= 0 || error_set(error, "%s: %.*s", path, (int)out->size, out->data);
}

static bool list(const char *folder, TreeEntries *entries, Error *error) {
    Buffer names = {0};
    bool listed = ask_page(TREE_LIST, folder, 0, &names, error);
    for (Reader reader = reader_at(buffer_bytes(&names), 0);
         listed && reader.offset < names.size;) {
        bool is_folder = reader_u8(&reader) == '/';
        tree_entries_add(entries, folder, reader_string(&reader), is_folder);
    }
    buffer_free(&names);
    return listed;
}

static bool read_start(const char *path, size_t most, Buffer *out, uint64_t *size, Error *error) {
    bool read = ask_page(TREE_READ_START, path, most, out, error);
    *size = read ? (uint64_t)whole_size : 0;
    return read;
}

static uint64_t size_of(const char *path) {
    Buffer nothing = {0};
    uint64_t size;
    Error ignored;
    read_start(path, 0, &nothing, &size, &ignored);
    buffer_free(&nothing);
    return size;
}

const Tree PAGE_TREE = {list, read_start, size_of};
