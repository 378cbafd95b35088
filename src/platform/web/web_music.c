#include "platform/web/web_music.h"

#include "platform/web/exports.h"
#include "platform/web/page.h"

#include <emscripten/threading.h>

static atomic_int reads_out;

static void begin_read(void *context, MusicRead *read) {
    (void)context;
    atomic_fetch_add(&reads_out, 1);
    page_read_music(read, (double)read->offset, read->size, read->destination);
}

void web_finish_music_read(MusicRead *read, size_t size) {
    music_read_finish(read, size);
    atomic_fetch_sub(&reads_out, 1);
}

MusicFile web_music_file(uint64_t size) {
    return (MusicFile){.size = size, .begin_read = begin_read};
}

void web_music_wait_for_reads(void) {
    while (atomic_load(&reads_out) > 0)
        emscripten_thread_sleep(1);
}
