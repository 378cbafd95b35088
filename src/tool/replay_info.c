// th08-tool replay info.
#include <stdio.h>

#include "disk/game_files.h"
#include "tool/command.h"
#include "tool/print.h"

static unsigned long long shown(uint32_t score) {
    return score * 10ULL;
}

static void print_json(const Replay *replay) {
    const ReplayInfo *info = &replay->info;
    printf("{\n  \"version\": ");
    print_quoted_field(info->executable_version, sizeof info->executable_version);
    printf(",\n  \"name\": ");
    print_quoted_field(info->name, sizeof info->name);
    printf(",\n  \"date\": ");
    print_quoted_field(info->date, sizeof info->date);
    printf(",\n  \"shot\": %d,\n  \"difficulty\": %d,\n  \"score\": %llu,\n  \"spell_card\": ",
           info->shot, info->difficulty, shown(info->score));
    if (info->spell_card == REPLAY_NO_SPELL_CARD)
        printf("null");
    else
        printf("%d", info->spell_card);
    printf(",\n  \"stages\": [");
    int first = replay_next_stage(replay, 0);
    for (int stage = first; stage < STAGE_COUNT; stage = replay_next_stage(replay, stage + 1)) {
        const ReplayStageRecord *record = &replay->stages[stage].record;
        printf("%s\n    {\"stage\": %d, \"score\": %llu, \"power\": %d, \"lives\": %d, "
               "\"bombs\": %d, \"graze\": %d, \"point_items\": %d}",
               stage == first ? "" : ",", stage, shown(record->end_score), record->power,
               record->lives, record->bombs, record->graze, record->point_items);
    }
    printf("\n  ]\n}\n");
}

static void print_text(const Replay *replay) {
    const ReplayInfo *info = &replay->info;
    print_quoted_field(info->name, sizeof info->name);
    printf(" on ");
    print_quoted_field(info->date, sizeof info->date);
    printf(", version ");
    print_quoted_field(info->executable_version, sizeof info->executable_version);
    printf("\n%s, %s, score %llu, slowdown %.2f%%\n", shot_label(info->shot),
           difficulty_label(info->difficulty), shown(info->score), info->slowdown);
    if (info->spell_card != REPLAY_NO_SPELL_CARD) {
        printf("Spell card No. %d ", info->spell_card + 1);
        print_quoted_field(info->spell_card_name, sizeof info->spell_card_name);
        printf("\n");
    }
    printf("\nStage    End score  Frames  Power  Lives  Bombs   Graze  Point items\n");
    for (int id = replay_next_stage(replay, 0); id < STAGE_COUNT;
         id = replay_next_stage(replay, id + 1)) {
        const ReplayStage *stage = &replay->stages[id];
        printf("%-5s %12llu %7u %6d %6d %6d %7d %12d\n", stage_label(id),
               shown(stage->record.end_score), stage->inputs_size / replay->input_stride,
               stage->record.power, stage->record.lives, stage->record.bombs, stage->record.graze,
               stage->record.point_items);
    }
}

static ExitStatus run_info(const Arguments *arguments) {
    Replay replay;
    Error error;
    if (!replay_file_read(&replay, arguments->operands[0], &error))
        return tool_fail(&error);
    if (option_given(arguments, "--json"))
        print_json(&replay);
    else
        print_text(&replay);
    replay_free(&replay);
    return EXIT_GOOD;
}

TOOL_COMMAND(replay_info, .name = "replay info", .usage = "[--json] FILE",
             .summary = "Prints who played what, and each stage's counters", .run = run_info)
