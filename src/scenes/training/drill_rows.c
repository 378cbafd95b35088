// The lists of the player's own drills and of the weakest places, each of which is also a playlist.
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "scenes/stage_names.h"
#include "scenes/training/training.h"
#include "training/weakest.h"

static void play_row(Training *training, UiList *list, StringId label, const DrillStart *starts,
                     int count) {
    bool at_random = training->preferences.at_random;
    if (ui_button(list, training_string(training, label)))
        attempt_enter_playlist(training->shell, starts, count, at_random);
    list->last->is_main = true;
    ui_hint(list, training_string(training, at_random ? STRING_TRAINING_PLAYS_AT_RANDOM
                                                      : STRING_TRAINING_PLAYS_IN_TURN));
}

// As they come in a game, and then by name.
static int compare_drills(const void *first, const void *second) {
    const Drill *one = first;
    const Drill *other = second;
    int order = (int)one->start.stage - (int)other->start.stage;
    order = order ? order : strcasecmp(one->file.name, other->file.name);
    return order ? order : (one->file.id > other->file.id) - (one->file.id < other->file.id);
}

static void kept_drill_row(Training *training, UiList *list, const Drill *drill) {
    DrillTally tally = drill_tally(drill);
    start_row(training, list, &drill->start, drill->file.name, tally.captures, tally.attempts);
    list->last->ink = drill->file.in_playlist ? UI_INK : UI_FAINT;
    ui_hint(list,
            training_string(training, drill->file.in_playlist ? STRING_TRAINING_LISTED_HINT
                                                              : STRING_TRAINING_UNLISTED_HINT));
    if (!ui_has_cursor(list) || !list->turn)
        return;
    Error error;
    ui_sound(training->shell, SOUND_CURSOR);
    training_note_saving(training,
                         drills_keep(&training->shell->drills, &drill->start, drill->file.name,
                                     !drill->file.in_playlist, &error),
                         &error);
}

void drill_rows(Training *training, UiList *list) {
    const Drills *drills = &training->shell->drills;
    Drill *kept = memory_allocate((size_t)drills->count + 1, sizeof *kept);
    DrillStart *starts = memory_allocate((size_t)drills->count + 1, sizeof *starts);
    int kept_count = 0;
    int start_count = 0;
    for (int i = 0; i < drills->count; i++)
        if (drills->list[i].file.name[0])
            kept[kept_count++] = drills->list[i];
    qsort(kept, (size_t)kept_count, sizeof *kept, compare_drills);
    for (int i = 0; i < kept_count; i++)
        if (kept[i].file.in_playlist)
            starts[start_count++] = kept[i].start;

    if (start_count)
        play_row(training, list, STRING_TRAINING_PLAY_LIST, starts, start_count);
    else
        ui_note(list, training_string(training, kept_count ? STRING_TRAINING_EMPTY_PLAYLIST
                                                           : STRING_TRAINING_NO_DRILLS));
    for (int i = 0; i < kept_count; i++)
        kept_drill_row(training, list, &kept[i]);
    if (ui_button(list, training_string(training, STRING_TRAINING_STATES)))
        attempt_enter_states(training->shell);
    ui_hint(list, training_string(training, STRING_TRAINING_STATES_HINT));
    free(starts);
    free(kept);
}

void weakest_rows(Training *training, UiList *list) {
    const Shell *shell = training->shell;
    shot_and_difficulty_rows(training, list);
    Weakest weakest = weakest_find(&shell->drills, &shell->profile.score, &training->start);
    DrillStart starts[WEAKEST_CAPACITY];
    for (int i = 0; i < weakest.count; i++)
        starts[i] = weakest.list[i].start;
    if (!weakest.count) {
        ui_note(list, training_string(training, STRING_TRAINING_NO_WEAKEST));
        return;
    }
    play_row(training, list, STRING_TRAINING_PLAY_WEAKEST, starts, weakest.count);
    training->shown = starts[0];
    for (int i = 0; i < weakest.count; i++) {
        char name[2 * sizeof(SectionName)];
        (void)snprintf(name, sizeof name, "%-2.2s %s", stage_short_name(starts[i].stage),
                       start_name(training, &starts[i]).text);
        start_row(training, list, &starts[i], name, weakest.list[i].captures,
                  weakest.list[i].attempts);
        ui_hint(list, training_string(training, STRING_TRAINING_WEAKEST_HINT));
    }
}
