// The list of one stage's sections.
#include "scenes/stage_names.h"
#include "scenes/training/training.h"

static void choose_stage(Training *training, int stage) {
    DrillStart *start = &training->start;
    start_move_to_stage(start, (StageId)stage);
    start->difficulty = stage == STAGE_EXTRA ? DIFFICULTY_EXTRA : training->story_level;
}

static void stage_row(Training *training, UiList *list) {
    const char *names[STAGE_COUNT];
    for (StageId each = 0; each < STAGE_COUNT; each++)
        names[each] = each == STAGE_EXTRA ? "Ex" : stage_short_name(each);
    int stage = (int)training->start.stage;
    if (ui_tabs(list, names, &stage, STAGE_COUNT))
        choose_stage(training, stage);
    ui_hint(list, training_string(training, STRING_TRAINING_STAGE_HINT));
}

static void waiting_row(Training *training, UiList *list) {
    ui_note(list, training_string(training, training->preview.failed ? STRING_TRAINING_NO_STAGE
                                                                     : STRING_TRAINING_FINDING));
    training->seeks_section = ui_has_cursor(list);
}

static void found_rows(Training *training, UiList *list, const SectionFinder *finder) {
    DrillStart *start = &training->start;
    int chosen = drill_start_section(start, finder);
    if (training->seeks_section)
        list->cursor = list->pinned + int_max(chosen, 0);
    training->seeks_section = false;
    int pointed = list->cursor - list->pinned;
    if (chosen == NO_SECTION || (index_in(pointed, finder->count) && pointed != chosen))
        drill_start_move_to(start, finder, int_clamp(pointed, 0, int_max(finder->count - 1, 0)));
    for (int i = 0; i < finder->count; i++) {
        DrillStart place = *start;
        drill_start_move_to(&place, finder, i);
        DrillTally tally = drills_tally_of_place(&training->shell->drills, &place);
        start_row(training, list, &place, start_name(training, &place).text, tally.captures,
                  tally.attempts);
        ui_hint(list, training_string(training, STRING_TRAINING_SECTION_HINT));
    }
}

void section_rows(Training *training, UiList *list) {
    shot_and_difficulty_rows(training, list);
    stage_row(training, list);
    training->shown = training->start;
    const SectionFinder *finder = preview_sections(&training->preview, &training->start);
    if (finder)
        found_rows(training, list, finder);
    else
        waiting_row(training, list);
    if (list->turn) {
        choose_stage(training,
                     ((int)training->start.stage + list->turn + STAGE_COUNT) % STAGE_COUNT);
        ui_sound(training->shell, SOUND_CURSOR);
    }
}
