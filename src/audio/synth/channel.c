#include "audio/synth/channel.h"

#include <math.h>

enum {
    CONTROL_MODULATION = 1,
    CONTROL_DATA_ENTRY = 6,
    CONTROL_VOLUME = 7,
    CONTROL_PAN = 10,
    CONTROL_EXPRESSION = 11,
    CONTROL_PEDAL = 64,
    CONTROL_BRIGHTNESS = 74,
    CONTROL_REVERB = 91,
    CONTROL_CHORUS = 93,
    CONTROL_UNREGISTERED_LOW = 98,
    CONTROL_UNREGISTERED_HIGH = 99,
    CONTROL_PARAMETER_LOW = 100,
    CONTROL_PARAMETER_HIGH = 101,
    CONTROL_RESET = 121,
};

enum { PARAMETER_BEND_RANGE, PARAMETER_FINE_TUNING, PARAMETER_COARSE_TUNING, NO_PARAMETER = 127 };

static const float FULL_MODULATION_SEMITONES = 0.5F;
static const float WIDEST_BEND_SEMITONES = 24;
static const float BRIGHTNESS_PER_OCTAVE = 32;

static void reset_controllers(Channel *channel) {
    channel->expression = MIDI_MAX;
    channel->modulation = 0;
    channel->pedal = false;
    channel->bend = 0;
    channel->parameter_high = channel->parameter_low = NO_PARAMETER;
}

Channel channel_defaults(bool drums) {
    Channel channel = {
        .drums = drums,
        .volume = 100,
        .pan = MIDI_CENTRE,
        .brightness = MIDI_CENTRE,
        .reverb = 40,
        .bend_range = 2,
    };
    reset_controllers(&channel);
    return channel;
}

static void enter_data(Channel *channel, uint8_t value) {
    if (channel->parameter_high != 0)
        return;
    if (channel->parameter_low == PARAMETER_BEND_RANGE)
        channel->bend_range = fminf(value, WIDEST_BEND_SEMITONES);
    else if (channel->parameter_low == PARAMETER_FINE_TUNING)
        channel->fine_tuning = (float)(value - MIDI_CENTRE) / MIDI_CENTRE;
    else if (channel->parameter_low == PARAMETER_COARSE_TUNING)
        channel->coarse_tuning = (float)(value - MIDI_CENTRE);
}

void channel_control(Channel *channel, uint8_t controller, uint8_t value) {
    switch (controller) {
    case CONTROL_MODULATION:
        channel->modulation = value;
        break;
    case CONTROL_DATA_ENTRY:
        enter_data(channel, value);
        break;
    case CONTROL_VOLUME:
        channel->volume = value;
        break;
    case CONTROL_PAN:
        channel->pan = value;
        break;
    case CONTROL_EXPRESSION:
        channel->expression = value;
        break;
    case CONTROL_PEDAL:
        channel->pedal = value >= MIDI_CENTRE;
        break;
    case CONTROL_BRIGHTNESS:
        channel->brightness = value;
        break;
    case CONTROL_REVERB:
        channel->reverb = value;
        break;
    case CONTROL_CHORUS:
        channel->chorus = value;
        break;
    case CONTROL_UNREGISTERED_LOW:
    case CONTROL_UNREGISTERED_HIGH:
        // The data that follows is for a maker's own parameter, and must not retune the channel.
        channel->parameter_high = channel->parameter_low = NO_PARAMETER;
        break;
    case CONTROL_PARAMETER_LOW:
        channel->parameter_low = value;
        break;
    case CONTROL_PARAMETER_HIGH:
        channel->parameter_high = value;
        break;
    case CONTROL_RESET:
        reset_controllers(channel);
        break;
    default:
        break;
    }
}

VoiceControls channel_voice_controls(const Channel *channel) {
    // General MIDI's volume and expression are both square laws.
    float level = (float)(channel->volume * channel->expression) / (MIDI_MAX * MIDI_MAX);
    return (VoiceControls){
        .gain = level * level,
        .bend = channel->bend * channel->bend_range + channel->fine_tuning + channel->coarse_tuning,
        .vibrato = (float)channel->modulation / MIDI_MAX * FULL_MODULATION_SEMITONES,
        .brightness = exp2f((float)(channel->brightness - MIDI_CENTRE) / BRIGHTNESS_PER_OCTAVE),
    };
}
