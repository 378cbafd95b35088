// One track of thbgm.dat, looping, read a chunk ahead of what is being heard.
#pragma once

#include "audio/music_file.h"
#include "base/error.h"
#include "formats/music_table.h"

enum {
    MUSIC_CHUNK_SIZE = 256 * 1024, // a second and a half
    MUSIC_RING_SIZE = 2 * MUSIC_CHUNK_SIZE,
};

// Starts as {0}. Positions count the bytes of the track as it is heard, loops unrolled.
typedef struct MusicStream {
    uint64_t file_offset;
    uint32_t loop_start, loop_end; // `loop_end` is 0 when there is no track
    uint64_t played, fetched;      // the ring holds what lies between
    bool playing, started;

    MusicRead read;
    bool reading;
    bool read_is_stale; // it was for a place that has since been left
    int steps_until_retry;
    uint32_t waits, read_failures;
    uint8_t ring[MUSIC_RING_SIZE];
} MusicStream;

// On failure nothing plays.
bool music_stream_play(MusicStream *stream, const MusicTrack *track, uint64_t file_size,
                       Error *error);
// Just after `music_stream_play`: starts so far into the track.
void music_stream_skip(MusicStream *stream, float seconds);
void music_stream_pause(MusicStream *stream);
void music_stream_resume(MusicStream *stream);
// Ends the track, though `music_stream_resume` can bring it back, as in the original.
void music_stream_stop(MusicStream *stream);

// Takes in a read that has finished, and gives the next one to begin, if any is due.
MusicRead *music_stream_next_read(MusicStream *stream);
// Counts one game step towards trying a failed read again.
void music_stream_step(MusicStream *stream);

// Writes stereo samples. While the data is late it writes silence, and skips nothing.
void music_stream_render(MusicStream *stream, float *samples, int frames);
