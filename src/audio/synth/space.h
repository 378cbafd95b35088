// The effects that all channels share: a stereo chorus and a hall reverb. Each takes a mono send
// and adds its sound to a stereo mix. Both start from all zeroes.
#pragma once

#include <stdint.h>

enum {
    CHORUS_LENGTH = 1024,
    REVERB_LINES = 8,
    REVERB_LINE_LENGTH = 4096,
    REVERB_DIFFUSERS = 4,
    REVERB_DIFFUSER_LENGTH = 512,
};

typedef struct Chorus {
    float line[CHORUS_LENGTH];
    uint32_t cursor;
    float sweep; // 0 to 1, round and round.
} Chorus;

typedef struct Reverb {
    float diffusers[REVERB_DIFFUSERS][REVERB_DIFFUSER_LENGTH];
    float lines[REVERB_LINES][REVERB_LINE_LENGTH];
    float damped[REVERB_LINES];
    float rumble;
    uint32_t cursor;
} Reverb;

void chorus_add(Chorus *chorus, const float *send, float *mix, int frames);
void reverb_add(Reverb *reverb, const float *send, float *mix, int frames);
