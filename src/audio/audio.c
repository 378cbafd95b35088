#include "audio/audio.h"

#include "audio/effects.h"
#include "audio/fade.h"
#include "audio/level.h"
#include "audio/midi_player.h"
#include "audio/music_stream.h"
#include "base/memory.h"
#include "base/util.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

enum { BLOCK_FRAMES = 256, MOST_READS_PER_STEP = 4 };

// A change of volume takes a few milliseconds, or it would click.
static const float GAIN_CHANGE_PER_FRAME = 1.0F / 512;

typedef struct Gain {
    float now, target;
} Gain;

struct Audio {
    AudioSources sources;
    Buffer effect_files[SOUND_COUNT];
    MusicTable table;
    AudioMusic mode;
    Fade fade;
    Error notice;
    bool has_notice, told_of_read_failure;

    // Guards what follows, which the rendering thread uses. No file is read while it is held.
    pthread_mutex_t lock;
    bool suspended;
    EffectMixer effects;
    MidiPlayer *midi;
    Gain stream_gain, midi_gain;
    MusicStream stream;
};

// A damaged archive has many faults; the first one tells the player enough.
static void post_notice(Audio *audio, const char *subject, Error cause) {
    if (!audio->has_notice) {
        audio->has_notice = true;
        audio->notice = cause;
        error_prefix(&audio->notice, "%s cannot be played", subject);
    }
}

static bool load_member(Audio *audio, const char *name, Buffer *out, Error *error) {
    return audio->sources.load_member(audio->sources.context, name, out) ||
           error_set(error, "the archive has no readable file of that name");
}

static void load_effect(Audio *audio, int sound) {
    const char *name = sound_info(sound)->file;
    Wav *wav = &audio->effects.voices[sound].wav;
    for (int earlier = 0; earlier < sound; earlier++) {
        if (strcmp(sound_info(earlier)->file, name) == 0) {
            *wav = audio->effects.voices[earlier].wav;
            return;
        }
    }
    Buffer *file = &audio->effect_files[sound];
    Error error;
    if (!load_member(audio, name, file, &error) || !wav_read(buffer_bytes(file), wav, &error))
        post_notice(audio, name, error);
}

static void load_music_table(Audio *audio) {
    static const char NAME[] = "thbgm.fmt";
    Buffer file = {0};
    Error error;
    if (!load_member(audio, NAME, &file, &error) ||
        !music_table_read(buffer_bytes(&file), &audio->table, &error)) {
        error_prefix(&error, "%s", NAME);
        post_notice(audio, "thbgm.dat", error);
        audio->table.count = 0;
    }
    buffer_free(&file);
}

Audio *audio_create(const AudioSources *sources) {
    Audio *audio = memory_allocate(1, sizeof *audio);
    audio->sources = *sources;
    pthread_mutex_init(&audio->lock, NULL);
    audio->midi = midi_player_create();
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        load_effect(audio, sound);
    if (sources->music_file)
        load_music_table(audio);
    return audio;
}

void audio_destroy(Audio *audio) {
    if (!audio)
        return;
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        buffer_free(&audio->effect_files[sound]);
    midi_player_destroy(audio->midi);
    pthread_mutex_destroy(&audio->lock);
    free(audio);
}

static void play_streamed(Audio *audio, const char *name) {
    Error error;
    audio->fade = (Fade){0};
    if (!music_stream_play(&audio->stream, music_table_find(&audio->table, name),
                           audio->sources.music_file->size, &error))
        post_notice(audio, "The music", error);
}

static void control_stream(Audio *audio, const MusicEvent *event) {
    pthread_mutex_lock(&audio->lock);
    switch (event->action) {
    case MUSIC_PLAY:
        play_streamed(audio, event->name);
        music_stream_skip(&audio->stream, event->seconds);
        break;
    case MUSIC_STOP:
        audio->fade.kind = FADE_NONE;
        music_stream_stop(&audio->stream);
        break;
    case MUSIC_PAUSE:
        music_stream_pause(&audio->stream);
        break;
    case MUSIC_RESUME:
        music_stream_resume(&audio->stream);
        break;
    case MUSIC_FADE_OUT:
        fade_start(&audio->fade, FADE_OUT, event->seconds);
        break;
    case MUSIC_FADE_IN:
        fade_start(&audio->fade, FADE_IN, event->seconds);
        break;
    case MUSIC_DIP:
        fade_start(&audio->fade, FADE_DIP, event->seconds);
        break;
    case MUSIC_UNDIP:
        fade_start(&audio->fade, FADE_UNDIP, event->seconds);
        break;
    }
    pthread_mutex_unlock(&audio->lock);
}

// As in the original, MIDI plays on through a pause and knows no fade but the fade-out.
static void control_midi(Audio *audio, const MusicEvent *event) {
    Buffer file = {0};
    Error error;
    // A missing song is silence with no notice: two retail stages name songs that do not exist.
    bool loaded = event->action == MUSIC_PLAY && load_member(audio, event->name, &file, &error);
    pthread_mutex_lock(&audio->lock);
    if (loaded) {
        if (!midi_player_play(audio->midi, buffer_bytes(&file), &error))
            post_notice(audio, event->name, error);
        midi_player_skip(audio->midi, event->seconds);
    } else if (event->action == MUSIC_PLAY || event->action == MUSIC_STOP) {
        midi_player_stop(audio->midi);
    } else if (event->action == MUSIC_FADE_OUT) {
        midi_player_fade_out(audio->midi, event->seconds);
    }
    pthread_mutex_unlock(&audio->lock);
    buffer_free(&file);
}

static void control_music(Audio *audio, const MusicEvent *event) {
    if (audio->mode == AUDIO_MUSIC_STREAMED)
        control_stream(audio, event);
    else if (audio->mode == AUDIO_MUSIC_MIDI)
        control_midi(audio, event);
}

static void follow_music_mode(Audio *audio, AudioMusic mode) {
    if (mode == AUDIO_MUSIC_STREAMED && audio->table.count == 0)
        mode = AUDIO_MUSIC_MIDI;
    if (mode != audio->mode) {
        control_music(audio, &(MusicEvent){.action = MUSIC_STOP});
        audio->mode = mode;
    }
}

static void read_ahead(Audio *audio) {
    const MusicFile *file = audio->sources.music_file;
    for (int i = 0; i < MOST_READS_PER_STEP; i++) {
        pthread_mutex_lock(&audio->lock);
        MusicRead *read = music_stream_next_read(&audio->stream);
        bool has_failed = audio->stream.read_failures > 0;
        pthread_mutex_unlock(&audio->lock);
        if (has_failed && !audio->told_of_read_failure && !audio->has_notice) {
            audio->told_of_read_failure = true;
            post_notice(audio, "The music", error_of("thbgm.dat can no longer be read"));
        }
        if (!read)
            return;
        file->begin_read(file->context, read);
    }
}

void audio_step(Audio *audio, const AudioSettings *settings, const Events *events) {
    follow_music_mode(audio, settings->music);
    bool faded_out = fade_step(&audio->fade);
    if (faded_out)
        control_stream(audio, &(MusicEvent){.action = MUSIC_PAUSE});
    for (int i = 0; i < events->music_count; i++)
        control_music(audio, &events->music[i]);

    pthread_mutex_lock(&audio->lock);
    if (settings->effects_on)
        effects_start(&audio->effects, events, settings->effects_volume);
    int volume = settings->music_volume;
    audio->stream_gain.target = level_gain(level_at_music_volume(audio->fade.level, volume));
    // The original left MIDI's loudness to Windows. Here the option is the only control there is.
    audio->midi_gain.target = level_gain(level_at_music_volume(LEVEL_FULL, volume));
    if (!audio->stream.started)
        audio->stream_gain.now = audio->stream_gain.target;
    music_stream_step(&audio->stream);
    pthread_mutex_unlock(&audio->lock);

    if (audio->mode == AUDIO_MUSIC_STREAMED)
        read_ahead(audio);
}

static void add_with_gain(float *samples, const float *source, Gain *gain, int frames) {
    for (int i = 0; i < frames * AUDIO_CHANNELS; i += AUDIO_CHANNELS) {
        gain->now = fminf(fmaxf(gain->target, gain->now - GAIN_CHANGE_PER_FRAME),
                          gain->now + GAIN_CHANGE_PER_FRAME);
        samples[i] += source[i] * gain->now;
        samples[i + 1] += source[i + 1] * gain->now;
    }
}

static void render_block(Audio *audio, float *samples, int frames) {
    float music[BLOCK_FRAMES * AUDIO_CHANNELS];
    music_stream_render(&audio->stream, music, frames);
    add_with_gain(samples, music, &audio->stream_gain, frames);
    midi_player_render(audio->midi, music, frames);
    add_with_gain(samples, music, &audio->midi_gain, frames);
    effects_mix(&audio->effects, samples, frames);
    for (int i = 0; i < frames * AUDIO_CHANNELS; i++)
        samples[i] = fminf(fmaxf(samples[i], -1), 1);
}

void audio_render(Audio *audio, float *samples, int frames) {
    memset(samples, 0, (size_t)frames * AUDIO_CHANNELS * sizeof *samples);
    for (int done = 0; done < frames; done += BLOCK_FRAMES) {
        pthread_mutex_lock(&audio->lock);
        if (!audio->suspended) {
            render_block(audio, samples + done * AUDIO_CHANNELS,
                         int_min(frames - done, BLOCK_FRAMES));
        }
        pthread_mutex_unlock(&audio->lock);
    }
}

void audio_suspend(Audio *audio, bool suspended) {
    pthread_mutex_lock(&audio->lock);
    audio->suspended = suspended;
    pthread_mutex_unlock(&audio->lock);
}

AudioStats audio_stats(Audio *audio) {
    pthread_mutex_lock(&audio->lock);
    AudioStats stats = {audio->stream.waits, audio->stream.read_failures};
    pthread_mutex_unlock(&audio->lock);
    return stats;
}

bool audio_take_notice(Audio *audio, Error *notice) {
    bool has_notice = audio->has_notice;
    *notice = audio->notice;
    audio->has_notice = false;
    return has_notice;
}
