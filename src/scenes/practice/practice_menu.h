// The practice tools' menu: its rows, and the choice of where and with what to start.
#pragma once

#include "run/history/survey.h"
#include "scenes/game/current_game.h"

enum { STATE_SLOT_COUNT = 4 };

typedef enum PracticeRow {
    ROW_BACK,
    ROW_ASSIST, // in an ordinary game only
    ROW_SLOT,   // this one and the last in an assisted game only
    ROW_STAGE,
    ROW_LEVEL,
    ROW_PHASE,
    ROW_LIVES,
    ROW_BOMBS,
    ROW_POWER,
    ROW_GAUGE,
    ROW_START,
    ROW_QUIT,
    ROW_COUNT,
} PracticeRow;

// What the player brings along.
typedef struct Stock {
    int lives, bombs, power, gauge;
} Stock;

typedef struct PracticeMenu {
    const CurrentGame *game;
    PhasesMet *phases_met; // since the program started
    bool open;
    PracticeRow row;
    int slot;
    StageId stage;
    Difficulty level; // of any stage but Extra
    int point;        // in the survey
    Stock stock;
    Survey *survey;     // of `stage` at `level`; NULL until the choice has settled
    int settled_frames; // since either changed
} PracticeMenu;

void practice_menu_init(PracticeMenu *menu, const CurrentGame *current, PhasesMet *phases_met);
void practice_menu_free(PracticeMenu *menu);
// The row that the player has confirmed, or ROW_COUNT.
PracticeRow practice_menu_step(PracticeMenu *menu, Shell *shell);
// The game that ROW_START asks for. False, after a notice, when its stage cannot be loaded.
bool practice_menu_make_start(PracticeMenu *menu, Shell *shell, RunState *start);

bool practice_menu_has_row(const PracticeMenu *menu, PracticeRow row);
// How many of the survey's points the player has reached before.
int practice_menu_points_open(const PracticeMenu *menu, const Shell *shell);

static inline Difficulty practice_menu_difficulty(const PracticeMenu *menu) {
    return menu->stage == STAGE_EXTRA ? DIFFICULTY_EXTRA : menu->level;
}
