// Which track the game is playing, so that a restored World can start it again.
#pragma once

#include "sim/sim.h"

typedef struct Music {
    char track[MUSIC_NAME_SIZE]; // empty for silence
} Music;

// The music of a range of cards in spell practice.
typedef struct PracticeTrack {
    int last_card;
    const char *name;
    int number;    // in the music room
    int slot;      // whose title card it shows
    bool restarts; // on a retry; the others play on
} PracticeTrack;

const PracticeTrack *music_practice_track(int card);
// Whether the track plays on through the continue menu and a retry.
bool music_outlasts_retry(const World *world);

// On the stage's first frame.
void music_begin_stage(Sim *sim);
// One of the stage's three tracks.
void music_play_slot(Sim *sim, int slot);
void music_stop(Sim *sim);
// Slow motion stretches the fade.
void music_fade_out(Sim *sim, float seconds);
