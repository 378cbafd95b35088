// th08-tool replay info.
#include <inttypes.h>
#include <stdio.h>

#include "disk/game_files.h"
#include "run/replay_game.h"
#include "tool/command.h"
#include "tool/print.h"

static unsigned long long shown(uint32_t score) {
    return score * 10ULL;
}

static bool names_a_game(const Replay *replay) {
    return replay->game.id[0] || replay_edition(replay) != NO_EDITION;
}

static void print_game_json(const Replay *replay) {
    const ReplayGame *game = &replay->game;
    if (!names_a_game(replay)) {
        printf("null");
        return;
    }
    printf("{\"title\": ");
    print_quoted(replay_game_name(replay).text);
    if (game->id[0]) {
        printf(", \"id\": ");
        print_quoted(game->id);
        printf(", \"scripts\": \"%016" PRIx64 "\"", game->scripts);
    } else {
        printf(", \"id\": null, \"scripts\": null");
    }
    printf(replay_edition(replay) ? ", \"edition\": %d}" : ", \"edition\": null}",
           replay_edition(replay));
}

// `format` takes a separator, a key and a number.
__attribute__((format(printf, 2, 0))) static void print_start_values(const StartValues *values,
                                                                     const char *format) {
    const char *separator = "";
    for (StartValue which = 0; which < START_VALUE_COUNT; which++) {
        if (!values->given[which])
            continue;
        printf(format, separator, START_VALUE_KINDS[which].key,
               values->numbers[which] * (which == START_SCORE ? 10LL : 1LL));
        separator = ", ";
    }
}

static void print_practice_json(const Replay *replay) {
    const ThpracStart *thprac = &replay->thprac;
    if (thprac->kind != THPRAC_NONE) {
        printf("{\"kind\": \"thprac\", \"warp\": %s, \"values\": {",
               thprac->kind == THPRAC_WARP ? "true" : "false");
        print_start_values(&thprac->values, "%s\"%s\": %lld");
        printf("}}");
    } else if (replay->run.training) {
        printf("{\"kind\": \"training\", \"lead_in\": %u, \"values\": {", replay->run.lead_in);
        print_start_values(&replay->run.values, "%s\"%s\": %lld");
        printf("}}");
    } else if (replay->info.spell_card != REPLAY_NO_SPELL_CARD) {
        printf("{\"kind\": \"spell\"}");
    } else {
        printf(replay->info.practice ? "{\"kind\": \"stage\"}" : "null");
    }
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
    printf(",\n  \"game\": ");
    print_game_json(replay);
    printf(",\n  \"practice\": ");
    print_practice_json(replay);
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

static void print_game_and_shot(const Replay *replay) {
    if (!names_a_game(replay))
        printf("%s", shot_label(replay->info.shot));
    else if (replay->game.shot.text[0])
        printf("%s: %s", replay_game_name(replay).text, replay->game.shot.text);
    else
        printf("%s: shot type %d", replay_game_name(replay).text, replay->info.shot);
}

static void print_thprac_text(const ThpracStart *thprac) {
    if (thprac->kind == THPRAC_UNREADABLE) {
        printf("Started by thprac, with settings that cannot be read\n");
    } else if (thprac->kind != THPRAC_NONE) {
        printf("Started by thprac%s with ", thprac->kind == THPRAC_WARP ? ", at a warp," : "");
        print_start_values(&thprac->values, "%s%s %lld");
        printf("\n");
    }
}

static void print_training_text(const RunNotes *run) {
    if (!run->training)
        return;
    printf("Training, not an ordinary run");
    if (run->lead_in)
        printf(", from frame %u", run->lead_in);
    if (start_values_any(&run->values))
        printf(", with ");
    print_start_values(&run->values, "%s%s %lld");
    printf("\n");
}

static void print_text(const Replay *replay) {
    const ReplayInfo *info = &replay->info;
    print_quoted_field(info->name, sizeof info->name);
    printf(" on ");
    print_quoted_field(info->date, sizeof info->date);
    printf(", version ");
    print_quoted_field(info->executable_version, sizeof info->executable_version);
    printf("\n");
    print_game_and_shot(replay);
    printf(", %s, score %llu, slowdown %.2f%%\n", difficulty_label(info->difficulty),
           shown(info->score), info->slowdown);
    if (info->spell_card != REPLAY_NO_SPELL_CARD) {
        printf("Spell card No. %d ", info->spell_card + 1);
        print_quoted_field(info->spell_card_name, sizeof info->spell_card_name);
        printf("\n");
    }
    print_thprac_text(&replay->thprac);
    print_training_text(&replay->run);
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
