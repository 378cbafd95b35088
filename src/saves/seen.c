#include "saves/seen.h"

#define PATH ".seen"

static const uint8_t HEADER[] = {'S', 'E', 'E', 'N', 1, 0, 0, 0};

void seen_load(Seen *seen, const Storage *storage) {
    *seen = (Seen){0};
    Error ignored;
    ReadResult result = source_read(&storage->files, PATH, &seen->file, &ignored);
    bool named = seen->file.size >= sizeof HEADER && !memcmp(seen->file.data, HEADER, 4);
    bool is_newer = named && memcmp(seen->file.data, HEADER, sizeof HEADER) != 0;
    seen->is_writable = result != READ_FAILED && !is_newer;
    if (!named || is_newer) {
        seen->file.size = 0;
        buffer_append(&seen->file, HEADER, sizeof HEADER);
    }
    seen->file.size -= seen->file.size % sizeof(uint64_t);
    seen->saved_size = seen->file.size;
}

bool seen_holds(const Seen *seen, uint64_t hash) {
    for (size_t at = sizeof HEADER; at < seen->file.size; at += sizeof hash)
        if (!memcmp(seen->file.data + at, &hash, sizeof hash))
            return true;
    return false;
}

void seen_add(Seen *seen, uint64_t hash) {
    if (!seen_holds(seen, hash))
        buffer_append(&seen->file, &hash, sizeof hash);
}

void seen_save(Seen *seen, const Storage *storage) {
    Error ignored;
    if (seen->is_writable && seen->file.size != seen->saved_size)
        storage_write(storage, PATH, buffer_bytes(&seen->file), &ignored);
    buffer_free(&seen->file);
}
