// Plays a MIDI file through the synthesiser, timed as the original's sequencer was: on a
// millisecond clock, looping from controller 4 back to controller 2.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct MidiPlayer MidiPlayer;

MidiPlayer *midi_player_create(void);
void midi_player_destroy(MidiPlayer *player);

// Copies the file. On failure nothing plays.
bool midi_player_play(MidiPlayer *player, Bytes file, Error *error);
// Goes on in silence, following instruments, controllers and loops.
void midi_player_skip(MidiPlayer *player, float seconds);
void midi_player_stop(MidiPlayer *player);
void midi_player_fade_out(MidiPlayer *player, float seconds);

// Writes stereo samples.
void midi_player_render(MidiPlayer *player, float *samples, int frames);
