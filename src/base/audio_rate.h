// The one sample format that all of the audio code produces: interleaved stereo floats.
#pragma once

enum { AUDIO_RATE = 44100, AUDIO_CHANNELS = 2 };
