#include "scenes/library/criteria_menu.h"

#include "scenes/library/entry_view.h"
#include "scenes/shot_names.h"

static const char *word(const Shell *shell, StringId first, int index) {
    return shell_string(shell, (StringId)((int)first + index));
}

static void choice(UiList *list, StringId label, int *index, int count, StringId first) {
    ui_choice(list, shell_string(list->shell, label), index, count);
    ui_value(list, "%s", word(list->shell, first, *index));
    list->last->is_changed = *index;
}

bool criteria_rows(UiList *list, Criteria *criteria, int listed_count) {
    const Shell *shell = list->shell;
    const char *any = shell_string(shell, STRING_RUNS_KIND_ANY);
    choice(list, STRING_RUNS_SORT, &criteria->sort, SORT_KEY_COUNT, STRING_RUNS_DATE);
    ui_toggle(list, shell_string(shell, STRING_RUNS_REVERSED), &criteria->reversed);

    ui_choice(list, shell_string(shell, STRING_RUNS_SHOT), &criteria->shot, SHOT_TYPE_COUNT + 1);
    ui_value(list, "%s", criteria->shot ? shot_type_name(shell, criteria->shot - 1).text : any);
    list->last->is_changed = criteria->shot;
    ui_choice(list, shell_string(shell, STRING_RUNS_DIFFICULTY), &criteria->difficulty,
              DIFFICULTY_COUNT + 1);
    ui_value(list, "%s",
             criteria->difficulty ? entry_difficulty_name(shell, criteria->difficulty - 1) : any);
    list->last->is_changed = criteria->difficulty;
    choice(list, STRING_RUNS_KIND, &criteria->kind, KIND_COUNT, STRING_RUNS_KIND_ANY);
    choice(list, STRING_RUNS_SYNC, &criteria->sync, SYNCED_COUNT, STRING_RUNS_SYNC_ANY);

    if (ui_button(list, shell_string(shell, STRING_RUNS_RESET)))
        *criteria = (Criteria){.source = criteria->source};
    Buffer label = {0};
    buffer_printf(&label, shell_string(shell, STRING_RUNS_SHOW), listed_count);
    bool is_done = ui_button(list, (const char *)label.data);
    list->last->is_main = true;
    buffer_free(&label);
    return is_done;
}

void criteria_describe(const Criteria *criteria, const Shell *shell, Buffer *words) {
    buffer_printf(words, shell_string(shell, STRING_RUNS_CRITERIA),
                  word(shell, STRING_RUNS_DATE, criteria->sort));
    if (criteria->reversed)
        buffer_printf(words, " / %s", shell_string(shell, STRING_RUNS_REVERSED));
    if (criteria->shot)
        buffer_printf(words, " / %s", shot_type_name(shell, criteria->shot - 1).text);
    if (criteria->difficulty)
        buffer_printf(words, " / %s", entry_difficulty_name(shell, criteria->difficulty - 1));
    if (criteria->kind)
        buffer_printf(words, " / %s", word(shell, STRING_RUNS_KIND_ANY, criteria->kind));
    if (criteria->sync)
        buffer_printf(words, " / %s", word(shell, STRING_RUNS_SYNC_ANY, criteria->sync));
}
