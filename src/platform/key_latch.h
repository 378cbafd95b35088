// The keyboard, with the original's keys and our commands, between the thread that hears them and
// the game's. Every press reaches the game, however short.
#pragma once

#include "base/buttons.h"
#include "base/commands.h"

#include <stdatomic.h>

enum { KEY_LATCH_KEYS = 64 };

// Start from all zeroes.
typedef struct KeyLatch {
    _Atomic uint64_t held;                   // a bit for each of the game's keys
    _Atomic uint8_t presses[KEY_LATCH_KEYS]; // those that the game has not seen yet
    uint64_t reported;                       // the keys that were down in the last step
} KeyLatch;

// `scancode` is an SDL_Scancode, which is the key's USB usage number. Returns whether the game uses
// the key. Auto-repeat is ignored.
bool key_latch_set(KeyLatch *latch, int scancode, bool down);

// For when the window loses the keyboard, and will not hear the keys come up.
void key_latch_release_all(KeyLatch *latch);

// The buttons for one step. Only the game's thread calls it.
Buttons key_latch_take(KeyLatch *latch);
// The commands of that same step.
Commands key_latch_commands(const KeyLatch *latch);
