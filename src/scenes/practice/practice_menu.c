#include "scenes/practice/practice_menu.h"

#include "base/clock.h"
#include "formats/sound_table.h"

// Loading a stage takes a moment, which would make the cursor stutter.
enum { SETTLING_FRAMES = 15 };
enum { POWER_STEP = 8, GAUGE_STEP = 1000, FRAMES_PER_CLOCK_READING = 16 };
static const double SURVEY_SECONDS = 0.010;

void practice_menu_init(PracticeMenu *menu, const CurrentGame *current, PhasesMet *phases_met) {
    const Game *game = &current->run->world.game;
    *menu = (PracticeMenu){
        .game = current,
        .phases_met = phases_met,
        .stage = game->stage,
        .level =
            game->mode.difficulty < DIFFICULTY_EXTRA ? game->mode.difficulty : DIFFICULTY_NORMAL,
        .stock = {.lives = 2, .bombs = 3, .power = MAX_POWER},
    };
}

void practice_menu_free(PracticeMenu *menu) {
    survey_destroy(menu->survey);
    menu->survey = NULL;
    menu->point = menu->settled_frames = 0;
}

static void start_survey(PracticeMenu *menu, Shell *shell) {
    GameMode mode = {.shot = menu->game->chosen.shot,
                     .difficulty = practice_menu_difficulty(menu),
                     .practice = menu->game->chosen.practice && menu->stage != STAGE_EXTRA,
                     .practice_card = NO_CARD};
    GameSetup setup = game_setup_for(shell, mode, menu->stage);
    Error error;
    menu->survey = survey_create(shell->archive, &setup, &error);
    if (!menu->survey)
        shell_notify_failure(shell, &error, STRING_LOAD_FAILED);
}

static void survey_in_background(PracticeMenu *menu, Shell *shell) {
    if (++menu->settled_frames == SETTLING_FRAMES && !menu->survey)
        start_survey(menu, shell);
    double deadline = clock_seconds() + SURVEY_SECONDS;
    while (menu->survey && !menu->survey->done && clock_seconds() < deadline)
        survey_advance(menu->survey, FRAMES_PER_CLOCK_READING);
}

static bool was_reached(const PracticeMenu *menu, const Shell *shell, BossPhase phase) {
    if (phases_met_has(menu->phases_met, practice_menu_difficulty(menu), menu->stage, phase))
        return true;
    if (!boss_phase_is_card(phase))
        return false;
    const CardRecord *card = &shell->profile.score.cards[phase];
    return card->story.attempts[ALL_SHOTS] > 0 || card->practice.attempts[ALL_SHOTS] > 0;
}

// Whoever has met a phase has come through those before it.
int practice_menu_points_open(const PracticeMenu *menu, const Shell *shell) {
    int count = menu->survey ? menu->survey->count : 1;
    while (count > 1 && !was_reached(menu, shell, menu->survey->points[count - 1].phase))
        count--;
    return count;
}

bool practice_menu_has_row(const PracticeMenu *menu, PracticeRow row) {
    bool assisted = menu->game->mode == PLAY_MODE_ASSISTED;
    if (row == ROW_ASSIST)
        return !assisted;
    return assisted || (row != ROW_SLOT && row != ROW_QUIT);
}

static int cycle(int value, int step, int count) {
    return (value + step + count) % count;
}

static void change_value(PracticeMenu *menu, const Shell *shell, int step) {
    const GaugeLimits *gauge = &menu->game->run->world.stats.gauge_limits;
    Stock *stock = &menu->stock;
    switch (menu->row) {
    case ROW_SLOT:
        menu->slot = cycle(menu->slot, step, STATE_SLOT_COUNT);
        break;
    case ROW_STAGE:
        menu->stage = (StageId)cycle(menu->stage, step, STAGE_COUNT);
        practice_menu_free(menu);
        break;
    case ROW_LEVEL:
        menu->level = (Difficulty)cycle(menu->level, step, DIFFICULTY_EXTRA);
        practice_menu_free(menu);
        break;
    case ROW_PHASE:
        menu->point = cycle(menu->point, step, practice_menu_points_open(menu, shell));
        break;
    case ROW_LIVES:
        stock->lives = cycle(stock->lives, step, MAX_STOCK + 1);
        break;
    case ROW_BOMBS:
        stock->bombs = cycle(stock->bombs, step, MAX_STOCK + 1);
        break;
    case ROW_POWER:
        stock->power = cycle(stock->power, step * POWER_STEP, MAX_POWER + POWER_STEP);
        break;
    case ROW_GAUGE:
        stock->gauge =
            int_clamp(stock->gauge + step * GAUGE_STEP, gauge->human_end, gauge->youkai_end);
        break;
    default:
        break;
    }
}

PracticeRow practice_menu_step(PracticeMenu *menu, Shell *shell) {
    const Input *keys = &shell->keys;
    int down = input_repeated(keys, BUTTON_DOWN) - input_repeated(keys, BUTTON_UP);
    int right = input_repeated(keys, BUTTON_RIGHT) - input_repeated(keys, BUTTON_LEFT);
    if (down)
        do
            menu->row = (PracticeRow)cycle(menu->row, down, ROW_COUNT);
        while (!practice_menu_has_row(menu, menu->row));
    else if (right)
        change_value(menu, shell, right);
    if (down || right)
        events_play_sound(shell->events, SOUND_CURSOR);
    survey_in_background(menu, shell);
    if (input_pressed(keys, BUTTON_CANCEL) || input_pressed(&shell->commands, COMMAND_ASSIST))
        return ROW_BACK;
    return input_pressed(keys, BUTTON_CONFIRM) ? menu->row : ROW_COUNT;
}

bool practice_menu_make_start(PracticeMenu *menu, Shell *shell, RunState *start) {
    if (!menu->survey)
        start_survey(menu, shell);
    StartValues values = {0};
    start_values_set(&values, START_LIVES, menu->stock.lives);
    start_values_set(&values, START_BOMBS, menu->stock.bombs);
    start_values_set(&values, START_POWER, menu->stock.power);
    start_values_set(&values, START_GAUGE, menu->stock.gauge);
    if (menu->survey)
        survey_start_at(menu->survey, menu->point, &values, start);
    return menu->survey;
}
