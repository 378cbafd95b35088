// What follows the last life: a continue, a retry, or the end of the game.
#pragma once

#include "sim/anm/anm_vm.h"
#include "sim/sim.h"

enum { CONTINUE_QUESTION, CONTINUE_YES, CONTINUE_NO, CONTINUE_CLOCK, CONTINUE_SPRITE_COUNT };

typedef enum ContinuePhase {
    CONTINUE_OPENING,
    CONTINUE_ASKING,
    CONTINUE_ACCEPTED,
    CONTINUE_DECLINED,
} ContinuePhase;

typedef struct ContinueMenu {
    ContinuePhase phase;
    int frames; // in this phase
    bool yes;
    AnmVm sprites[CONTINUE_SPRITE_COUNT];
    AnmVm backdrop;
} ContinueMenu;

// While the game's `game_over` is set. Quirk: whichever way the menu ends the game, it clears that
// flag first, so one more frame is played. Replays hold an input for it.
void continue_menu_update(Sim *sim);
// All that saying yes does to the game, with no menu.
void continue_menu_accept_unseen(Sim *sim);
