// An Audio with files made to order, and ways to measure what it plays.
#pragma once

#include "audio/audio.h"
#include "support/test.h"

enum {
    RIG_STEP_FRAMES = AUDIO_RATE / 60,
    RIG_TRACK_OFFSET = 400000016,
    RIG_LOOP_START = 100001, // frames
    RIG_LOOP_END = 131075,   // three frames past a chunk's end
};

// The music file is virtual; its one track, "song", follows `rig_track_sample`. Every effect is
// `effect`, and "bgm/song.mid" is `midi`.
typedef struct Rig {
    Audio *audio;
    AudioSettings settings;
    Events events;
    Buffer effect, midi;
    MusicFile music_file;
    int read_delay; // steps
    bool reads_fail;
    MusicRead *pending;
    int pending_steps;
    float samples[RIG_STEP_FRAMES * 2]; // of the last step
} Rig;

// Effects are a tenth of a second at a steady half of full scale, unless `effect` is replaced.
Rig *rig_create(void);
void rig_start(Rig *rig, bool with_music_file);
void rig_destroy(Rig *rig);

// Sends the events, then renders a sixtieth of a second.
void rig_step(Rig *rig);
void rig_run(Rig *rig, int steps);

float rig_track_sample(uint32_t frame, int channel);
Buffer wav_of(Bytes samples, int channels, int rate, int bits);
// A file at 480 ticks a beat with these tracks' events.
Buffer midi_of(const Bytes *tracks, int count);

float peak_of(const float *samples, int frames);
float decibels_of(const float *samples, int frames);
// The left channel's amplitude at one frequency.
float amplitude_at(const float *samples, int frames, float hertz);
