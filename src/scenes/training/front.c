// The front page's tabs, and the rows that its lists share.
#include "scenes/shot_names.h"
#include "scenes/training/training.h"

static const uint32_t STRIPES[] = {
    [SECTION_STAGE] = 0xFF6C74C8U, [SECTION_NONSPELL] = 0xFF60C8F0U, [SECTION_CARD] = 0xFFFF78A8U};

void start_row(Training *training, UiList *list, const DrillStart *start, const char *name,
               int captures, int attempts) {
    if (ui_button(list, name))
        training_open_start(training, start);
    if (ui_has_cursor(list))
        training->shown = *start;
    list->last->stripe = STRIPES[start->kind];
    if (!attempts)
        return;
    ui_value(list, "%d/%d", captures, attempts);
    list->last->has_meter = true;
    list->last->meter = (float)captures / (float)attempts;
}

void shot_and_difficulty_rows(Training *training, UiList *list) {
    DrillStart *start = &training->start;
    int shot = (int)start->shot;
    ui_choice(list, training_string(training, STRING_TRAINING_SHOT), &shot, SHOT_TYPE_COUNT);
    ui_value(list, "%s", shot_type_name(training->shell, shot).text);
    ui_hint(list, training_string(training, STRING_TRAINING_SHOT_HINT));
    start->shot = (ShotType)shot;

    const char *names[DIFFICULTY_COUNT];
    for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++)
        names[each] = level_name(training, each);
    int difficulty = (int)start->difficulty;
    ui_tabs(list, names, &difficulty, DIFFICULTY_COUNT);
    ui_hint(list, training_string(training, STRING_TRAINING_DIFFICULTY_HINT));
    start->difficulty = (Difficulty)difficulty;
    if ((difficulty == DIFFICULTY_EXTRA) != (start->stage == STAGE_EXTRA))
        start_move_to_stage(start, difficulty == DIFFICULTY_EXTRA ? STAGE_EXTRA : STAGE_1);
}

void start_move_to_stage(DrillStart *start, StageId stage) {
    start->stage = stage;
    start->kind = SECTION_STAGE;
    start->phase = NO_BOSS_PHASE;
    start->number = 1;
    start->frame = 0;
}

static void option_rows(Training *training, UiList *list) {
    TrainingPreferences *preferences = &training->preferences;
    bool changed =
        ui_toggle(list, training_string(training, STRING_TRAINING_HIDE), &preferences->hides_unmet);
    ui_hint(list, training_string(training, STRING_TRAINING_HIDE_HINT));
    changed |= ui_toggle(list, training_string(training, STRING_TRAINING_AT_RANDOM),
                         &preferences->at_random);
    ui_hint(list, training_string(training, STRING_TRAINING_AT_RANDOM_HINT));
    Error error;
    if (changed)
        training_note_saving(
            training, preferences_save(&training->shell->profile, *preferences, &error), &error);
}

void front_rows(Training *training, UiList *list) {
    static const struct {
        StringId name, hint;
        int pinned;
        void (*rows)(Training *training, UiList *list);
    } TABS[FRONT_TAB_COUNT] = {
        {STRING_TRAINING_SECTIONS, STRING_TRAINING_SECTIONS_HINT, FIRST_SECTION_ROW, section_rows},
        {STRING_TRAINING_DRILLS, STRING_TRAINING_DRILLS_HINT, 1, drill_rows},
        {STRING_TRAINING_WEAKEST, STRING_TRAINING_WEAKEST_HINT, 3, weakest_rows},
        {STRING_TRAINING_OPTIONS, STRING_TRAINING_OPTIONS_HINT, 1, option_rows},
    };
    const char *names[FRONT_TAB_COUNT];
    for (int tab = 0; tab < FRONT_TAB_COUNT; tab++)
        names[tab] = training_string(training, TABS[tab].name);
    list->pinned = TABS[training->front_tab].pinned;
    if (ui_tabs(list, names, &training->front_tab, FRONT_TAB_COUNT)) {
        list->scroll = 0.0F;
        training->seeks_section = false;
    }
    ui_hint(list, training_string(training, TABS[training->front_tab].hint));
    TABS[training->front_tab].rows(training, list);
}
