// The oscillators' waveforms, each kept at several bandwidths so that high notes do not alias.
#pragma once

#include <stdint.h>

typedef enum Wave {
    WAVE_SILENT,
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_PULSE,
    WAVE_PIANO,
    WAVE_PLUCK,
    WAVE_DRAWBAR,
    WAVE_PIPES,
    WAVE_BOWED,
    WAVE_BRASS,
    WAVE_REED,
    WAVE_CLARINET,
    WAVE_FLUTE,
    WAVE_VOICE,
    WAVE_COUNT,
} Wave;

enum {
    WAVETABLE_BITS = 10,
    WAVETABLE_LENGTH = 1 << WAVETABLE_BITS,
    WAVETABLE_BANDS = 8, // Band n holds the first 2^n harmonics.
};

typedef struct Wavetables {
    // The extra sample repeats the first, for interpolation.
    float cycles[WAVE_COUNT][WAVETABLE_BANDS][WAVETABLE_LENGTH + 1];
} Wavetables;

// Every waveform comes out with the power of a unit sine.
void wavetables_build(Wavetables *tables);

// The richest cycle of `wave` that can be played at `hertz`.
const float *wavetables_pick(const Wavetables *tables, Wave wave, float hertz);

// A whole turn of `phase` is 2^32.
static inline float wavetable_sample(const float *cycle, uint32_t phase) {
    enum { FRACTION_BITS = 32 - WAVETABLE_BITS };
    uint32_t index = phase >> FRACTION_BITS;
    float fraction = (float)(int32_t)(phase & ((1U << FRACTION_BITS) - 1)) / (1 << FRACTION_BITS);
    return cycle[index] + (cycle[index + 1] - cycle[index]) * fraction;
}
