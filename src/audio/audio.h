// All of the game's sound: each step's events in, samples out. `audio_render` may run on a thread
// of its own; everything else belongs to the game's thread.
#pragma once

#include "audio/music_file.h"
#include "base/audio_rate.h"
#include "base/bytes.h"
#include "base/error.h"
#include "sim/events.h"

typedef struct Audio Audio;

// Both outlive the Audio.
typedef struct AudioSources {
    void *context;
    // Puts an archive member in the empty `out`. False when there is none.
    bool (*load_member)(void *context, const char *name, Buffer *out);
    const MusicFile *music_file; // NULL when there is no thbgm.dat
} AudioSources;

typedef enum AudioMusic { AUDIO_MUSIC_OFF, AUDIO_MUSIC_STREAMED, AUDIO_MUSIC_MIDI } AudioMusic;

typedef struct AudioSettings {
    AudioMusic music; // streamed music falls back to MIDI when there is no music file
    bool effects_on;
    int music_volume, effects_volume; // 0 to 100
} AudioSettings;

typedef struct AudioStats {
    uint32_t music_waits; // times that playing music had to wait for a read
    uint32_t music_read_failures;
} AudioStats;

// Never fails: what is missing or damaged stays silent, and leaves a notice.
Audio *audio_create(const AudioSources *sources);
void audio_destroy(Audio *audio);

// Call once for every game step, with no events too: it runs the fades and reads music ahead.
void audio_step(Audio *audio, const AudioSettings *settings, const Events *events);

// Writes interleaved stereo frames at AUDIO_RATE, within -1 to 1.
void audio_render(Audio *audio, float *samples, int frames);

// While suspended, the output is silent and nothing moves on.
void audio_suspend(Audio *audio, bool suspended);

AudioStats audio_stats(Audio *audio);

// The next message for the player, such as a damaged sound. False when there is none.
bool audio_take_notice(Audio *audio, Error *notice);
