// What an instrument is made of. Two oscillators and a noise source pass through an overdrive, a
// low-pass filter and an envelope. Times are seconds, for a decay the time to fall to 1/e, and a
// decay of 0 never falls. Figures hold at middle C: higher notes are brighter and die sooner.
#pragma once

#include "audio/synth/wavetable.h"

#include <stdint.h>

typedef struct Patch {
    Wave wave;
    struct {
        Wave wave;
        float ratio; // Of its frequency to the note's; near a whole number it thickens the tone.
        float mix;   // How much of it is heard.
        float fm;    // How far it bends the first oscillator's phase, in radians.
        float decay;
    } second;
    struct {
        float attack, decay, sustain, release;
    } envelope;
    struct {
        float hertz;
        float sweep;     // Added while the envelope is high and the note is young and played hard.
        float decay;     // Of the sweep.
        float resonance; // 0 to 1.
    } filter;
    struct {
        float mix, decay;
        float above_hertz;
    } noise;
    struct {
        float semitones, decay;
    } glide;       // Where the pitch starts, before it settles on the note.
    float vibrato; // Semitones.
    float drive;   // 0 is clean.
    float decibels;
} Patch;

typedef struct Drum {
    const Patch *patch;
    float hertz;
    int8_t pan;    // -64 to 63.
    uint8_t choke; // Drums that share a non-zero group cut each other off.
} Drum;

// The General MIDI program, 0 to 127.
const Patch *patch_for_program(int program);

// The drum kit's sound for a key, or NULL.
const Drum *drum_for_key(int key);
