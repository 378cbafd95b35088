// The pause menu: resume, quit or retry.
#pragma once

#include "sim/anm/anm_vm.h"
#include "sim/sim.h"

// In the order of their scripts.
typedef enum PauseSprite {
    PAUSE_TITLE,
    PAUSE_RESUME,
    PAUSE_QUIT,
    PAUSE_RETRY,
    PAUSE_QUESTION,
    PAUSE_YES,
    PAUSE_NO,
    PAUSE_DIFFICULTY,
    PAUSE_PRACTICE_LABEL,
    PAUSE_SLOW_LABEL,
    PAUSE_SPRITE_COUNT,
} PauseSprite;

typedef enum PausePhase { PAUSE_OPENING, PAUSE_CHOOSING, PAUSE_ASKING, PAUSE_CLOSING } PausePhase;

typedef struct PauseMenu {
    bool open;
    PausePhase phase;
    int frames; // in this phase
    PauseSprite choice;
    bool yes;
    AnmVm sprites[PAUSE_SPRITE_COUNT];
    AnmVm backdrop;
} PauseMenu;

// Does nothing in a demo or under another menu.
void pause_menu_open(Sim *sim);
void pause_menu_update(Sim *sim);
