#include "audio/synth/synth.h"

#include "audio/synth/channel.h"
#include "audio/synth/space.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    POLYPHONY = 64,
    SPARE_VOICES = 8, // A note that gives up its place fades out in one of these.
    VOICES = POLYPHONY + SPARE_VOICES,
    MIDDLE_C = 60,
    CONCERT_A = 69,
};

enum {
    NOTE_OFF = 0x80,
    NOTE_ON = 0x90,
    CONTROL_CHANGE = 0xB0,
    PROGRAM_CHANGE = 0xC0,
    PITCH_BEND = 0xE0,
    BEND_CENTRE = 0x2000,
    CONTROL_ALL_SOUND_OFF = 120,
    CONTROL_ALL_NOTES_OFF = 123, // The mode changes above it end all notes too.
};

static const float QUARTER_TURN = 1.57079633F;
static const float MASTER_GAIN = 0.3F;
static const float LIMITER_CEILING = 0.8F;    // Leaves room for the sound effects.
static const float LIMITER_RECOVERY = 0.003F; // A step.

typedef struct Note {
    Voice voice;
    uint8_t channel, key;
    const Drum *drum;
    bool key_down, cut;
    Channel when_cut; // A reset must not make the last moment of a note louder.
} Note;

// One step's samples on their way out.
typedef struct Buses {
    float *mix;
    float reverb[SYNTH_MAX_STEP_FRAMES], chorus[SYNTH_MAX_STEP_FRAMES];
} Buses;

struct Synth {
    Channel channels[MIDI_CHANNELS];
    Note notes[VOICES];
    float master_volume, limiter_gain;
    uint32_t seed;
    Chorus chorus;
    Reverb reverb;
    Wavetables tables;
};

Synth *synth_create(void) {
    Synth *synth = memory_allocate(1, sizeof *synth);
    wavetables_build(&synth->tables);
    synth->limiter_gain = 1;
    synth_reset(synth);
    return synth;
}

void synth_destroy(Synth *synth) {
    free(synth);
}

static void note_cut(Synth *synth, Note *note) {
    if (!note->cut)
        note->when_cut = synth->channels[note->channel];
    note->cut = true;
    voice_cut(&note->voice);
}

void synth_reset(Synth *synth) {
    for (int i = 0; i < VOICES; i++)
        note_cut(synth, &synth->notes[i]);
    for (int i = 0; i < MIDI_CHANNELS; i++)
        synth->channels[i] = channel_defaults(i == MIDI_DRUM_CHANNEL);
    synth->master_volume = 1;
}

// How much a note would be missed. One that has only just begun has no level to judge by yet.
static float note_worth(const Note *note) {
    if (note->voice.released)
        return note->voice.gain / 4;
    return note->voice.attack_level < 1 ? 1 + note->voice.gain : note->voice.gain;
}

static Note *claim_note(Synth *synth) {
    Note *unused = NULL;
    Note *weakest = NULL;
    Note *fading = &synth->notes[0];
    int playing = 0;
    for (Note *note = synth->notes; note < synth->notes + VOICES; note++) {
        if (!note->voice.patch) {
            unused = note;
        } else if (note->cut) {
            fading = !fading->cut || note->voice.gain < fading->voice.gain ? note : fading;
        } else {
            playing++;
            weakest = !weakest || note_worth(note) < note_worth(weakest) ? note : weakest;
        }
    }
    if (weakest && playing >= POLYPHONY)
        note_cut(synth, weakest);
    return unused ? unused : fading;
}

static void note_off(Synth *synth, uint8_t channel, uint8_t key) {
    for (Note *note = synth->notes; note < synth->notes + VOICES; note++)
        if (note->channel == channel && note->key == key)
            note->key_down = false;
}

static void note_on(Synth *synth, uint8_t channel, uint8_t key, uint8_t velocity) {
    const Channel *settings = &synth->channels[channel];
    const Drum *drum = settings->drums ? drum_for_key(key) : NULL;
    if (settings->drums && !drum)
        return;
    for (Note *old = synth->notes; old < synth->notes + VOICES; old++) {
        if (!old->voice.patch || old->channel != channel)
            continue;
        if (drum && old->drum && drum->choke && drum->choke == old->drum->choke)
            note_cut(synth, old);
        else if (old->key == key)
            voice_release(&old->voice);
    }
    Note *note = claim_note(synth);
    *note = (Note){.channel = channel, .key = key, .drum = drum, .key_down = true};
    synth->seed = synth->seed * 747796405U + 2891336453U;
    if (drum) {
        voice_start(&note->voice, drum->patch, drum->hertz, MIDDLE_C, velocity, synth->seed);
    } else {
        float hertz = 440 * exp2f((float)(key - CONCERT_A) / 12);
        voice_start(&note->voice, patch_for_program(settings->program), hertz, key, velocity,
                    synth->seed);
    }
}

static void control_change(Synth *synth, uint8_t channel, uint8_t controller, uint8_t value) {
    channel_control(&synth->channels[channel], controller, value);
    for (Note *note = synth->notes; note < synth->notes + VOICES; note++)
        if (note->channel == channel && controller == CONTROL_ALL_SOUND_OFF)
            note_cut(synth, note);
        else if (note->channel == channel && controller >= CONTROL_ALL_NOTES_OFF)
            note->key_down = false;
}

void synth_message(Synth *synth, uint8_t status, uint8_t first, uint8_t second) {
    uint8_t channel = status & 0x0F;
    uint8_t kind = status & 0xF0;
    first &= MIDI_MAX;
    second &= MIDI_MAX;
    if (kind == NOTE_ON && second > 0)
        note_on(synth, channel, first, second);
    else if (kind == NOTE_ON || kind == NOTE_OFF)
        note_off(synth, channel, first);
    else if (kind == CONTROL_CHANGE)
        control_change(synth, channel, first, second);
    else if (kind == PROGRAM_CHANGE)
        synth->channels[channel].program = first;
    else if (kind == PITCH_BEND)
        synth->channels[channel].bend = (float)((second << 7 | first) - BEND_CENTRE) / BEND_CENTRE;
}

static void set_master_volume(Synth *synth, uint8_t value) {
    float level = (float)(value & MIDI_MAX) / MIDI_MAX;
    synth->master_volume = level * level;
}

// GS numbers its parts with the drum channel first.
static int channel_of_gs_part(int part) {
    if (part == 0)
        return MIDI_DRUM_CHANNEL;
    return part <= MIDI_DRUM_CHANNEL ? part - 1 : part;
}

static void set_gs_parameter(Synth *synth, uint32_t address, uint8_t value) {
    enum {
        GS_MODE = 0x00007F,
        GS_RESET = 0x40007F,
        GS_MASTER_VOLUME = 0x400004,
        GS_PART_IS_DRUMS = 0x401015,
        GS_PART_KEY_SHIFT = 0x401016,
        GS_PART_MASK = 0x000F00,
    };
    Channel *part = &synth->channels[channel_of_gs_part((int)(address & GS_PART_MASK) >> 8)];
    uint32_t part_setting = address & ~(uint32_t)GS_PART_MASK;
    if (address == GS_MODE || address == GS_RESET)
        synth_reset(synth);
    else if (address == GS_MASTER_VOLUME)
        set_master_volume(synth, value);
    else if (part_setting == GS_PART_IS_DRUMS)
        part->drums = value != 0;
    else if (part_setting == GS_PART_KEY_SHIFT)
        part->coarse_tuning = (float)((value & MIDI_MAX) - MIDI_CENTRE);
}

// The second byte names a device, and any will do.
static bool is_message(const uint8_t *bytes, uint8_t maker, uint8_t group, uint8_t command) {
    return bytes[0] == maker && bytes[2] == group && bytes[3] == command;
}

void synth_system_exclusive(Synth *synth, const uint8_t *bytes, size_t size) {
    enum { ROLAND = 0x41, GS = 0x42, GS_SET = 0x12 };
    enum { UNIVERSAL = 0x7E, GENERAL_MIDI = 0x09, GENERAL_MIDI_ON = 0x01 };
    enum { REAL_TIME = 0x7F, DEVICE = 0x04, MASTER_VOLUME = 0x01 };
    if (size >= 8 && is_message(bytes, ROLAND, GS, GS_SET))
        set_gs_parameter(synth, (uint32_t)(bytes[4] << 16 | bytes[5] << 8 | bytes[6]), bytes[7]);
    else if (size >= 6 && is_message(bytes, REAL_TIME, DEVICE, MASTER_VOLUME))
        set_master_volume(synth, bytes[5]);
    else if (size >= 4 && is_message(bytes, UNIVERSAL, GENERAL_MIDI, GENERAL_MIDI_ON))
        synth_reset(synth);
}

static void render_note(Synth *synth, Note *note, Buses *buses, int frames) {
    const Channel *channel = note->cut ? &note->when_cut : &synth->channels[note->channel];
    VoiceControls controls = channel_voice_controls(channel);
    // A drum rings out however short its note is.
    if (!note->key_down && !channel->pedal && !note->drum)
        voice_release(&note->voice);
    float mono[SYNTH_MAX_STEP_FRAMES];
    voice_render(&note->voice, &synth->tables, &controls, mono, frames);

    float pan = (float)(channel->pan - 1 + (note->drum ? note->drum->pan : 0)) / (MIDI_MAX - 1);
    float angle = fminf(fmaxf(pan, 0), 1) * QUARTER_TURN;
    float left = cosf(angle);
    float right = sinf(angle);
    float reverb = (float)channel->reverb / MIDI_MAX;
    float chorus = (float)channel->chorus / MIDI_MAX * 0.7F;
    for (int i = 0; i < frames; i++) {
        buses->mix[i * 2] += mono[i] * left;
        buses->mix[i * 2 + 1] += mono[i] * right;
        buses->reverb[i] += mono[i] * reverb;
        buses->chorus[i] += mono[i] * chorus;
    }
}

// Turns a loud passage down at once, and back up over a third of a second.
static void limit(Synth *synth, float *samples, int frames) {
    float gain = synth->limiter_gain + (1 - synth->limiter_gain) * LIMITER_RECOVERY;
    float master = MASTER_GAIN * synth->master_volume;
    for (int i = 0; i < frames * 2; i += 2) {
        float peak = fmaxf(fabsf(samples[i]), fabsf(samples[i + 1])) * master;
        if (peak * gain > LIMITER_CEILING)
            gain = LIMITER_CEILING / peak;
        samples[i] *= master * gain;
        samples[i + 1] *= master * gain;
    }
    synth->limiter_gain = gain;
}

void synth_render_step(Synth *synth, float *samples, int frames) {
    memset(samples, 0, (size_t)frames * 2 * sizeof *samples);
    Buses buses = {.mix = samples};
    for (Note *note = synth->notes; note < synth->notes + VOICES; note++)
        if (note->voice.patch)
            render_note(synth, note, &buses, frames);
    chorus_add(&synth->chorus, buses.chorus, samples, frames);
    reverb_add(&synth->reverb, buses.reverb, samples, frames);
    limit(synth, samples, frames);
}

int synth_voice_count(const Synth *synth) {
    int count = 0;
    for (int i = 0; i < VOICES; i++)
        count += synth->notes[i].voice.patch != NULL;
    return count;
}
