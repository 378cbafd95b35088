// The settings of one MIDI channel, and the controllers that change them.
#pragma once

#include "audio/synth/voice.h"

#include <stdbool.h>
#include <stdint.h>

enum { MIDI_CHANNELS = 16, MIDI_DRUM_CHANNEL = 9, MIDI_CENTRE = 64, MIDI_MAX = 127 };

typedef struct Channel {
    bool drums, pedal;
    uint8_t program, volume, expression, pan, modulation, brightness, reverb, chorus;
    uint8_t parameter_high, parameter_low;        // The registered parameter that data entry sets.
    float bend;                                   // -1 to 1.
    float bend_range, fine_tuning, coarse_tuning; // Semitones.
} Channel;

Channel channel_defaults(bool drums);

// Applies a control change. Those that end notes are the synthesiser's business.
void channel_control(Channel *channel, uint8_t controller, uint8_t value);

VoiceControls channel_voice_controls(const Channel *channel);
