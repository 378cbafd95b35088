// RIFF WAVE files of 8- or 16-bit PCM, as the sound effects are.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct Wav {
    Bytes samples; // borrowed from the file
    uint32_t frames, sample_rate;
    uint16_t channels, sample_bits;
} Wav;

bool wav_read(Bytes file, Wav *wav, Error *error);

// From -1 to 1, and 0 past the end. A mono sound is the same on both channels.
static inline float wav_sample(const Wav *wav, uint32_t frame, int channel) {
    if (frame >= wav->frames)
        return 0;
    size_t index = wav->channels == 1 ? frame : (size_t)frame * 2 + channel;
    if (wav->sample_bits == 8)
        return (float)(wav->samples.data[index] - 128) / 128;
    return (float)load_i16(wav->samples.data + index * 2) / 32768;
}
