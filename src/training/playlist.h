// Starts that are played one after another, for as long as the player likes.
#pragma once

#include "training/drill_start.h"

// Starts as {0}.
typedef struct Playlist {
    int count;
    DrillStart *starts;
    bool at_random;
    Rng rng;
    int place; // in this round
} Playlist;

// It copies the starts, of which there is at least one.
void playlist_open(Playlist *playlist, const DrillStart *starts, int count, bool at_random,
                   uint16_t seed);
void playlist_free(Playlist *playlist);

// The start whose turn is next. Each comes once in a round, and none twice running.
const DrillStart *playlist_coming(const Playlist *playlist);
void playlist_advance(Playlist *playlist);
// Takes the coming one out. The playlist may then be empty.
void playlist_drop_coming(Playlist *playlist);
