#include "audio/music_stream.h"

#include "base/audio_rate.h"

enum {
    FRAME_SIZE = 4,
    RETRY_STEPS = 30,
    ORIGINAL_CHUNK_SIZE = AUDIO_RATE * FRAME_SIZE / 4,
    ORIGINAL_RING_CHUNKS = 16,
};

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint32_t whole_frames(uint64_t size) {
    return (uint32_t)(size / FRAME_SIZE * FRAME_SIZE);
}

static void seek(MusicStream *stream, uint64_t position) {
    stream->played = stream->fetched = position;
    stream->started = false;
    stream->read_is_stale = true;
    stream->steps_until_retry = 0;
}

bool music_stream_play(MusicStream *stream, const MusicTrack *track, uint64_t file_size,
                       Error *error) {
    seek(stream, 0);
    stream->playing = false;
    stream->loop_end = 0;
    if (track->sample_rate != AUDIO_RATE || track->channels != 2 || track->sample_bits != 16)
        return error_set(error, "%s is not 16-bit stereo at %d Hz", track->name, AUDIO_RATE);
    uint64_t stored = file_size - smaller(track->offset, file_size);
    stream->loop_end = whole_frames(smaller(track->loop_end, stored));
    if (stream->loop_end == 0)
        return error_set(error, "thbgm.dat ends before %s; copy the whole file again", track->name);
    uint32_t loop_start = whole_frames(track->loop_start);
    stream->loop_start = loop_start < stream->loop_end ? loop_start : 0;
    stream->file_offset = track->offset;
    stream->playing = true;
    return true;
}

void music_stream_skip(MusicStream *stream, float seconds) {
    seek(stream, (uint64_t)(seconds * AUDIO_RATE) * FRAME_SIZE);
}

void music_stream_pause(MusicStream *stream) {
    stream->playing = false;
}

void music_stream_resume(MusicStream *stream) {
    stream->playing = stream->loop_end > 0;
}

// Quirk: the original's stop only rewound its four-second ring. Unpausing the game afterwards
// brings the song back from the part that lay at the ring's start.
static uint64_t position_at_ring_start(uint64_t played) {
    uint64_t chunk = played / ORIGINAL_CHUNK_SIZE;
    uint64_t laps = (chunk + ORIGINAL_RING_CHUNKS - 1) / ORIGINAL_RING_CHUNKS;
    return laps * ORIGINAL_RING_CHUNKS * ORIGINAL_CHUNK_SIZE;
}

void music_stream_stop(MusicStream *stream) {
    stream->playing = false;
    seek(stream, position_at_ring_start(stream->played));
}

static void take_finished_read(MusicStream *stream) {
    stream->reading = false;
    if (stream->read_is_stale)
        return;
    uint32_t size = whole_frames(smaller(stream->read.bytes_read, stream->read.size));
    stream->fetched += size;
    if (size == 0) {
        stream->read_failures++;
        stream->steps_until_retry = RETRY_STEPS;
    }
}

static uint64_t place_in_track(const MusicStream *stream, uint64_t position) {
    if (position < stream->loop_end)
        return position;
    uint32_t loop_size = stream->loop_end - stream->loop_start;
    return stream->loop_start + (position - stream->loop_end) % loop_size;
}

MusicRead *music_stream_next_read(MusicStream *stream) {
    if (stream->reading && atomic_load(&stream->read.finished))
        take_finished_read(stream);
    if (stream->reading || !stream->playing || stream->steps_until_retry > 0 ||
        stream->fetched - stream->played > MUSIC_RING_SIZE - MUSIC_CHUNK_SIZE)
        return NULL;
    uint64_t place = place_in_track(stream, stream->fetched);
    size_t slot = (size_t)(stream->fetched % MUSIC_RING_SIZE);
    MusicRead *read = &stream->read;
    read->offset = stream->file_offset + place;
    read->size = (uint32_t)smaller(smaller(MUSIC_CHUNK_SIZE, MUSIC_RING_SIZE - slot),
                                   stream->loop_end - place);
    read->destination = &stream->ring[slot];
    atomic_store(&read->finished, false);
    stream->reading = true;
    stream->read_is_stale = false;
    return read;
}

void music_stream_step(MusicStream *stream) {
    if (stream->steps_until_retry > 0)
        stream->steps_until_retry--;
}

void music_stream_render(MusicStream *stream, float *samples, int frames) {
    memset(samples, 0, (size_t)frames * AUDIO_CHANNELS * sizeof *samples);
    if (!stream->playing)
        return;
    if (stream->reading && atomic_load(&stream->read.finished))
        take_finished_read(stream);
    int ready = (int)smaller((stream->fetched - stream->played) / FRAME_SIZE, (uint64_t)frames);
    for (int i = 0; i < ready * AUDIO_CHANNELS; i++, stream->played += sizeof(int16_t))
        samples[i] = (float)load_i16(&stream->ring[stream->played % MUSIC_RING_SIZE]) / 32768;
    // The wait for a track's first bytes is no gap in it.
    stream->waits += ready < frames && stream->started;
    stream->started = ready == frames;
}
