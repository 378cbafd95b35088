// A compact General MIDI synthesiser: MIDI messages in, stereo samples out. It has no sample
// bank; every instrument is a `Patch`.
#pragma once

#include "audio/synth/voice.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Synth Synth;

Synth *synth_create(void);
void synth_destroy(Synth *synth);

// Ends every note and puts every channel back to its defaults. The hall rings on.
void synth_reset(Synth *synth);

// A channel message; `second` is ignored by those that have one data byte.
void synth_message(Synth *synth, uint8_t status, uint8_t first, uint8_t second);

// The bytes that follow 0xF0. Resets, master volume and GS drum and key settings are understood.
void synth_system_exclusive(Synth *synth, const uint8_t *bytes, size_t size);

// Writes the next millisecond, of at most SYNTH_MAX_STEP_FRAMES frames. It never clips.
void synth_render_step(Synth *synth, float *samples, int frames);

// How many notes are sounding.
int synth_voice_count(const Synth *synth);
