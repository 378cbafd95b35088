// The sound effects' mixer. As in the original, each sound id has one voice, which starts over
// when the sound is asked for again.
#pragma once

#include "audio/wav.h"
#include "formats/sound_table.h"
#include "sim/events.h"

typedef struct EffectVoice {
    Wav wav; // set by the owner; a sound with no frames is silent
    bool playing;
    uint64_t position; // frames, with 32 bits of fraction
    float gains[2];
} EffectVoice;

// Starts as {0}.
typedef struct EffectMixer {
    EffectVoice voices[SOUND_COUNT];
} EffectMixer;

// Starts one step's sounds, at the option menu's volume.
void effects_start(EffectMixer *mixer, const Events *events, int volume);

// Adds to the stereo samples.
void effects_mix(EffectMixer *mixer, float *samples, int frames);
