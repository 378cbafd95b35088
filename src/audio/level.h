// The original's loudness arithmetic, in DirectSound's hundredths of a decibel.
#pragma once

enum { LEVEL_FULL = 0, LEVEL_FAINT = -5000, LEVEL_SILENT = -10000 };

// The factor on the samples.
float level_gain(int level);

// A level after the option menu's volume, 0 to 100. Music and effects follow different curves.
int level_at_music_volume(int level, int volume);
int level_at_effects_volume(int level, int volume);
