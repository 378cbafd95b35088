// The practice tools of a live game: rewinding, saved states, and starting anywhere. Using them
// makes the game an assisted one, which takes a deliberate choice in a menu behind the pause menu.
#pragma once

#include "run/history/rewind.h"
#include "scenes/practice/practice_menu.h"

typedef struct Practice {
    CurrentGame *game;
    PracticeMenu menu;
    Rewind rewind;
    RunState *states[STATE_SLOT_COUNT]; // NULL when empty
    RunState *start;                    // the last one chosen in the menu, to which a retry returns
    bool holding;                       // the game waits for a key
    StringId remark;                    // on what was just done
    int remark_frames;
} Practice;

void practice_open(Practice *practice, CurrentGame *game, PhasesMet *phases_met, Shell *shell);
void practice_close(Practice *practice);

// True when the tools have used this step, so that the game stands still. They may have replaced
// its World, or ended it.
bool practice_step(Practice *practice, Shell *shell);
void practice_before_frame(Practice *practice, const Shell *shell);

static inline bool practice_is_on(const Practice *practice) {
    return practice->game->mode == PLAY_MODE_ASSISTED;
}

static inline bool world_is_under_menu(const World *world) {
    return world->pause_menu.open || world->game.game_over;
}

// overlay.c
void view_practice(View *view, const Practice *practice, const Shell *shell);
void practice_describe(const Practice *practice, const Shell *shell, SceneStatus *status);
