// thbgm.dat as the audio code sees it: a file that the platform reads by range, when it can.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct MusicRead {
    uint64_t offset;
    uint32_t size;
    uint8_t *destination;
    uint32_t bytes_read;
    atomic_bool finished;
} MusicRead;

typedef struct MusicFile {
    void *context;
    uint64_t size;
    // Called on the game's thread, with one read out at most. It should return quickly, and call
    // `music_read_finish` then or later, but before the Audio is destroyed.
    void (*begin_read)(void *context, MusicRead *read);
} MusicFile;

// Safe on any thread. 0 bytes means that the read failed; it is tried again a little later.
static inline void music_read_finish(MusicRead *read, uint32_t bytes_read) {
    read->bytes_read = bytes_read;
    atomic_store(&read->finished, true);
}
