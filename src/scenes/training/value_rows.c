// The rows that set a start's values and aids. A value that is not given is the game's usual one.
#include <stdlib.h>

#include "scenes/training/training.h"

typedef struct ValueRow {
    StartValue which;
    StringId label;
    int step;
    int first; // on turning it up from the usual one
} ValueRow;

static const ValueRow VALUES[] = {
    {START_LIVES, STRING_TRAINING_LIVES, 1, 0},
    {START_BOMBS, STRING_TRAINING_BOMBS, 1, 0},
    {START_POWER, STRING_TRAINING_POWER, 1, 0},
    {START_GAUGE, STRING_TRAINING_GAUGE, 500, 0},
    {START_RANK, STRING_TRAINING_RANK, 1, 12},
    {START_RANK_LOCK, STRING_TRAINING_RANK_LOCK, 0, 0},
    {START_SEED, STRING_TRAINING_SEED, 1, 0},
    {START_SCORE, STRING_TRAINING_SCORE, 100000, 0},
    {START_GRAZE, STRING_TRAINING_GRAZE, 10, 0},
    {START_POINT_ITEMS, STRING_TRAINING_POINT_ITEMS, 1, 0},
    {START_STAGE_POINT_ITEMS, STRING_TRAINING_STAGE_POINT_ITEMS, 1, 0},
    {START_POINT_VALUE, STRING_TRAINING_POINT_VALUE, 1000, 300000},
    {START_TIME, STRING_TRAINING_TIME, 100, 0},
    {START_CLOCK, STRING_TRAINING_CLOCK, 1, 0},
    {START_FAMILIARS, STRING_TRAINING_FAMILIARS, 1, 0},
};

static const ValueRow AIDS[] = {
    {START_INVINCIBLE, STRING_TRAINING_INVINCIBLE, 0, 0},
    {START_ENDLESS_LIVES, STRING_TRAINING_ENDLESS_LIVES, 0, 0},
    {START_ENDLESS_BOMBS, STRING_TRAINING_ENDLESS_BOMBS, 0, 0},
    {START_ENDLESS_POWER, STRING_TRAINING_ENDLESS_POWER, 0, 0},
    {START_TIMER_LOCK, STRING_TRAINING_TIMER_LOCK, 0, 0},
    {START_IMMORTAL_BOSS, STRING_TRAINING_IMMORTAL_BOSS, 0, 0},
};

enum { SCORE_SHOWN = 10, GAUGE_PERCENT = 100 };

// As the player reads and types it.
static int64_t shown_number(StartValue which, int64_t number) {
    return which == START_SCORE   ? number * SCORE_SHOWN
           : which == START_GAUGE ? number / GAUGE_PERCENT
                                  : number;
}

static void unset(StartValues *values, StartValue which) {
    values->given[which] = false;
    values->numbers[which] = 0;
}

static void take_value(Training *training, const char *text) {
    StartValue which = training->entered_value;
    char *end = NULL;
    int64_t typed = strtoll(text, &end, 10);
    if (end == text)
        unset(&training->start.values, which);
    else
        start_values_set(&training->start.values, which,
                         which == START_SCORE   ? typed / SCORE_SHOWN
                         : which == START_GAUGE ? typed * GAUGE_PERCENT
                                                : typed);
}

static void show_value(const Training *training, UiList *list, StartValue which) {
    enum { FIRST_HOUR = 11 };
    const StartValues *values = &training->start.values;
    int number = values->numbers[which];
    list->last->is_changed = values->given[which];
    if (!values->given[which])
        ui_value(list, "%s",
                 training_string(training, which == START_SEED ? STRING_TRAINING_FRESH
                                                               : STRING_TRAINING_USUAL));
    else if (which == START_CLOCK)
        ui_value(list, "%d:%02d", (FIRST_HOUR + number / 2) % 12, number % 2 * 30);
    else
        ui_value(list, which == START_GAUGE ? "%lld%%" : "%lld",
                 (long long)shown_number(which, number));
}

// The usual value lies one step below the lowest.
static void number_row(Training *training, UiList *list, const ValueRow *row) {
    StartValues *values = &training->start.values;
    const StartValueKind *kind = &START_VALUE_KINDS[row->which];
    const char *label = training_string(training, row->label);
    UiRange range = {kind->lowest - row->step, kind->highest, row->step};
    int before = start_value_or(values, row->which, range.lowest);
    int number = before;
    UiEdit edit = ui_number(list, label, &number, range);
    bool turns = edit == UI_TURNED;
    if (edit == UI_OPENED && row->which == START_CLOCK) { // a time of day is not typed
        number = before < kind->highest ? before + 1 : range.lowest;
        turns = true;
    } else if (edit == UI_OPENED) {
        ui_number_entry_open(
            &training->entry, label,
            shown_number(row->which, start_value_or(values, row->which, row->first)));
        training->entered_value = row->which;
        training->take_entry = take_value;
    }
    if (turns && number < kind->lowest && (before == kind->lowest || number == range.lowest))
        unset(values, row->which);
    else if (turns)
        start_values_set(values, row->which, before < kind->lowest ? row->first : number);
    show_value(training, list, row->which);
}

static void switch_row(Training *training, UiList *list, const ValueRow *row) {
    StartValues *values = &training->start.values;
    bool on = start_value_or(values, row->which, false);
    if (!ui_toggle(list, training_string(training, row->label), &on))
        return;
    if (on)
        start_values_set(values, row->which, true);
    else
        unset(values, row->which);
}

// A label's hint is the string after it.
static void table_rows(Training *training, UiList *list, const ValueRow *rows, int count) {
    for (const ValueRow *row = rows; row < rows + count; row++) {
        (row->step ? number_row : switch_row)(training, list, row);
        ui_hint(list, training_string(training, row->label + 1));
    }
}

void value_rows(Training *training, UiList *list) {
    table_rows(training, list, VALUES, COUNT_OF(VALUES));
    if (ui_button(list, training_string(training, STRING_TRAINING_RESET))) {
        StartValues usual = usual_start().values;
        for (const ValueRow *row = VALUES; row < VALUES + COUNT_OF(VALUES); row++) {
            training->start.values.given[row->which] = usual.given[row->which];
            training->start.values.numbers[row->which] = usual.numbers[row->which];
        }
    }
    ui_hint(list, training_string(training, STRING_TRAINING_RESET_HINT));
}

static void take_speed(Training *training, const char *text) {
    int64_t percent = text[0] ? strtoll(text, NULL, 10) : 100;
    training->start.speed_percent = percent > FASTEST_PERCENT   ? FASTEST_PERCENT
                                    : percent < SLOWEST_PERCENT ? SLOWEST_PERCENT
                                                                : (int)percent;
}

void aid_rows(Training *training, UiList *list) {
    DrillStart *start = &training->start;
    const char *label = training_string(training, STRING_TRAINING_SPEED);
    if (ui_number(list, label, &start->speed_percent,
                  (UiRange){SLOWEST_PERCENT, FASTEST_PERCENT, 5}) == UI_OPENED) {
        ui_number_entry_open(&training->entry, label, start->speed_percent);
        training->take_entry = take_speed;
    }
    ui_value(list, "%d%%", start->speed_percent);
    list->last->is_changed = start->speed_percent != 100;
    ui_hint(list, training_string(training, STRING_TRAINING_SPEED_HINT));
    table_rows(training, list, AIDS, COUNT_OF(AIDS));
    ui_toggle(list, training_string(training, STRING_TRAINING_AUTOMATIC_BOMB),
              &start->automatic_bomb);
    ui_hint(list, training_string(training, STRING_TRAINING_AUTOMATIC_BOMB_HINT));
}

int aids_in_use(const DrillStart *start) {
    int count = start->automatic_bomb + (start->speed_percent != 100);
    for (int i = 0; i < COUNT_OF(AIDS); i++)
        count += start_value_or(&start->values, AIDS[i].which, false);
    return count;
}
