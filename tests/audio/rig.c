#include "audio/rig.h"

#include "base/memory.h"
#include "formats/music_table.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>

// Never 0, and different in neighbouring frames.
static int16_t track_value(uint32_t frame, int channel) {
    int value = 1000 + (int)(frame * 7 % 20011);
    return (int16_t)(channel ? -value : value);
}

float rig_track_sample(uint32_t frame, int channel) {
    if (frame >= RIG_LOOP_END)
        frame = RIG_LOOP_START + (frame - RIG_LOOP_END) % (RIG_LOOP_END - RIG_LOOP_START);
    return (float)track_value(frame, channel) / 32768;
}

static void finish_read(Rig *rig) {
    MusicRead *read = rig->pending;
    rig->pending = NULL;
    assert_true(read->offset >= RIG_TRACK_OFFSET);
    assert_true(read->offset + read->size <= rig->music_file.size);
    assert_true(read->offset + read->size <= RIG_TRACK_OFFSET + RIG_LOOP_END * 4);
    for (uint32_t at = 0; at < read->size; at += 2) {
        uint32_t sample = (uint32_t)(read->offset - RIG_TRACK_OFFSET + at) / 2;
        store_i16(read->destination + at, track_value(sample / 2, (int)(sample % 2)));
    }
    music_read_finish(read, rig->reads_fail ? 0 : read->size);
}

static void begin_read(void *context, MusicRead *read) {
    Rig *rig = context;
    assert_null(rig->pending);
    rig->pending = read;
    rig->pending_steps = rig->read_delay;
    if (rig->read_delay == 0)
        finish_read(rig);
}

static bool load_member(void *context, const char *name, Buffer *out) {
    static const MusicTable TABLE = {1,
                                     {{"song.wav", RIG_TRACK_OFFSET, 9000000, RIG_LOOP_START * 4,
                                       RIG_LOOP_END * 4, AUDIO_RATE, 2, 16}}};
    const Rig *rig = context;
    if (strcmp(name, "thbgm.fmt") == 0)
        music_table_write(&TABLE, out);
    else if (strcmp(name, "bgm/song.mid") == 0)
        buffer_append(out, rig->midi.data, rig->midi.size);
    else if (strncmp(name, "se_", 3) == 0)
        buffer_append(out, rig->effect.data, rig->effect.size);
    return out->size > 0;
}

Rig *rig_create(void) {
    Rig *rig = memory_allocate(1, sizeof *rig);
    uint8_t level[2205];
    memset(level, 192, sizeof level);
    rig->effect = wav_of((Bytes){level, sizeof level}, 1, 22050, 8);
    rig->settings = (AudioSettings){AUDIO_MUSIC_STREAMED, true, 100, 100};
    rig->music_file = (MusicFile){rig, 450000000, begin_read};
    return rig;
}

void rig_start(Rig *rig, bool with_music_file) {
    rig->audio =
        audio_create(&(AudioSources){rig, load_member, with_music_file ? &rig->music_file : NULL});
}

void rig_destroy(Rig *rig) {
    audio_destroy(rig->audio);
    buffer_free(&rig->effect);
    buffer_free(&rig->midi);
    free(rig);
}

void rig_step(Rig *rig) {
    if (rig->pending && --rig->pending_steps == 0)
        finish_read(rig);
    audio_step(rig->audio, &rig->settings, &rig->events);
    events_clear(&rig->events);
    audio_render(rig->audio, rig->samples, RIG_STEP_FRAMES);
}

void rig_run(Rig *rig, int steps) {
    for (int i = 0; i < steps; i++)
        rig_step(rig);
}

Buffer wav_of(Bytes samples, int channels, int rate, int bits) {
    Buffer file = {0};
    buffer_append(&file, "RIFF\0\0\0\0WAVEJUNK\3\0\0\0odd\0fmt \20\0\0\0\1\0", 34);
    buffer_u16(&file, (uint16_t)channels);
    buffer_u32(&file, (uint32_t)rate);
    buffer_u32(&file, (uint32_t)(rate * channels * bits / 8));
    buffer_u16(&file, (uint16_t)(channels * bits / 8));
    buffer_u16(&file, (uint16_t)bits);
    buffer_append(&file, "data", 4);
    buffer_u32(&file, (uint32_t)samples.size);
    buffer_append(&file, samples.data, samples.size);
    return file;
}

Buffer midi_of(const Bytes *tracks, int count) {
    Buffer file = {0};
    uint8_t header[] = {'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, count > 1, 0, (uint8_t)count, 1, 0xE0};
    buffer_append(&file, header, sizeof header);
    for (int i = 0; i < count; i++) {
        buffer_append(&file, "MTrk", 4);
        buffer_u32(&file, __builtin_bswap32((uint32_t)tracks[i].size));
        buffer_append(&file, tracks[i].data, tracks[i].size);
    }
    return file;
}

float peak_of(const float *samples, int frames) {
    float peak = 0;
    for (int i = 0; i < frames * 2; i++) {
        assert_true(isfinite(samples[i]));
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    return peak;
}

float decibels_of(const float *samples, int frames) {
    double power = 1e-20;
    for (int i = 0; i < frames * 2; i++)
        power += (double)samples[i] * samples[i];
    return (float)(10 * log10(power / (frames * 2)));
}

// One bin of a Fourier transform, under a Hann window.
float amplitude_at(const float *samples, int frames, float hertz) {
    double complex turn = cexp(2 * M_PI * I * hertz / AUDIO_RATE);
    double complex window_turn = cexp(2 * M_PI * I / frames);
    double complex phase = 1;
    double complex window = 1;
    double complex sum = 0;
    for (int i = 0; i < frames; i++) {
        sum += phase * (samples[i * 2] * (1 - creal(window)));
        phase *= turn;
        window *= window_turn;
    }
    return (float)(2 * cabs(sum) / frames);
}
