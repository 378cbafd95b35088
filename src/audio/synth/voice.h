// One sounding note. It moves in steps of a millisecond: envelopes, pitch and filter are worked
// out once a step, and only the oscillators and the filter run for every sample.
#pragma once

#include "audio/synth/patch.h"

#include <stdbool.h>

enum { SYNTH_STEPS_PER_SECOND = 1000, SYNTH_MAX_STEP_FRAMES = 48 };

// A level that falls by the same factor every step.
typedef struct Decay {
    float level, factor;
} Decay;

typedef struct Voice {
    const Patch *patch; // NULL when the voice is free.
    float hertz;
    float loudness;
    float filter_scale;
    float hardness; // 0 to 1, from the velocity.
    int steps;

    float attack_level, attack_rate;
    Decay body, release, second, sweep, noise, glide;
    bool released;

    uint32_t phase, second_phase, noise_seed;
    float noise_low, filter_band, filter_low;
    float gain; // As the last step left it.
} Voice;

// What the channel's controllers do to its notes.
typedef struct VoiceControls {
    float gain;
    float bend;       // Semitones.
    float vibrato;    // Semitones.
    float brightness; // A factor on the filter's frequency.
} VoiceControls;

// `register_key` sets how bright and short the note is; `seed` sets its noise and phases.
void voice_start(Voice *voice, const Patch *patch, float hertz, int register_key, int velocity,
                 uint32_t seed);
void voice_release(Voice *voice);

// Fades the note out as fast as can be done without a click.
void voice_cut(Voice *voice);

// Writes one step of mono samples, and frees the voice once it has died away.
void voice_render(Voice *voice, const Wavetables *tables, const VoiceControls *controls,
                  float *samples, int frames);
