// A player who holds random keys, skips dialogue, pauses and retries, but never quits or continues.
#pragma once

#include "sim/world.h"

typedef struct RandomPlayer {
    uint32_t seed;
    Buttons held;
    int retries_left;
    bool hides_window; // the last call asks for the pause that a hidden window brings
} RandomPlayer;

// From 0 to `count` - 1.
int random_player_pick(RandomPlayer *player, int count);
Buttons random_player_keys(RandomPlayer *player, const World *world);
