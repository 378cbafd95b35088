#include "tool/verify_report.h"

#include <stdio.h>

#include "tool/print.h"

enum { COUNTER_COUNT = 11 };

static const char *const COUNTER_NAMES[COUNTER_COUNT] = {
    "lives",   "bombs",          "power", "graze", "point_items", "point_value",
    "extends", "cards_captured", "rank",  "gauge", "clock",
};

typedef struct Counters {
    int32_t values[COUNTER_COUNT];
} Counters;

static Counters counters_of(const Carry *carry) {
    return (Counters){{carry->lives, carry->bombs, carry->power, carry->graze, carry->point_items,
                       carry->point_value, carry->extends, carry->cards_captured, carry->rank,
                       carry->gauge, carry->clock}};
}

static unsigned long long shown(uint32_t score) {
    return score * 10ULL;
}

static unsigned long long playback_bonus(const StageVerdict *stage) {
    bool paid = stage->reached && stage->expected_score > stage->recorded_score;
    return paid ? shown(stage->expected_score - stage->recorded_score) : 0;
}

static void print_carried_text(const StageVerdict *stage) {
    Counters reached = counters_of(&stage->end);
    Counters recorded = counters_of(&stage->next);
    printf("    carried:");
    for (int i = 0; i < COUNTER_COUNT; i++) {
        printf("%s %s %d", i ? "," : "", COUNTER_NAMES[i], reached.values[i]);
        if (reached.values[i] != recorded.values[i])
            printf(" (recorded %d)", recorded.values[i]);
    }
    printf("\n");
}

void verify_report_text(const VerifyReport *report) {
    const Replay *replay = report->replay;
    print_plain(report->name);
    if (!report->verdict) {
        printf(": not played\n");
        return;
    }
    int shot = replay->info.shot;
    printf(": %s (", report->verdict->in_sync ? "in sync" : "OUT OF SYNC");
    print_plain(game_info_value(report->game, shot_label(shot), "shot.%d", shot).text);
    printf(", %s%s)\n", difficulty_label(replay->info.difficulty),
           replay->run.training ? ", training" : "");
    for (int id = replay_next_stage(replay, 0); id < STAGE_COUNT;
         id = replay_next_stage(replay, id + 1)) {
        const StageVerdict *stage = &report->verdict->stages[id];
        printf("  stage %-5s recorded %11llu  ", stage_label(id), shown(stage->recorded_score));
        if (stage->reached)
            printf("reached %11llu  %s\n", shown(stage->end.score),
                   stage_in_sync(stage) ? "ok" : "DIFFERS");
        else
            printf("never reached\n");
        if (playback_bonus(stage))
            printf("    of which %llu is a bonus that only playback pays\n", playback_bonus(stage));
        if (stage->reached && stage->has_next)
            print_carried_text(stage);
    }
    if (report->fingerprint)
        printf("  %u frames, fingerprint %s\n", report->verdict->ticks, report->fingerprint);
}

static const char *json_bool(bool value) {
    return value ? "true" : "false";
}

static void print_stage_json(int id, const StageVerdict *stage) {
    printf(
        "{\"stage\": %d, \"ok\": %s, \"frames\": %u, \"recorded_score\": %llu, \"reached_score\": ",
        id, json_bool(stage_in_sync(stage)), stage->frames, shown(stage->recorded_score));
    if (stage->reached)
        printf("%llu", shown(stage->end.score));
    else
        printf("null");
    printf(", \"playback_bonus\": %llu", playback_bonus(stage));
    if (stage->reached && stage->has_next) {
        Counters reached = counters_of(&stage->end);
        Counters recorded = counters_of(&stage->next);
        for (int i = 0; i < COUNTER_COUNT; i++)
            printf("%s\"%s\": {\"recorded\": %d, \"reached\": %d}", i ? ", " : ", \"carried\": {",
                   COUNTER_NAMES[i], recorded.values[i], reached.values[i]);
        printf("}");
    }
    printf("}");
}

void verify_report_json(const VerifyReport *report) {
    const Verdict *verdict = report->verdict;
    printf("{\"replay\": ");
    print_quoted(report->name);
    printf(", \"ok\": %s, ", json_bool(verdict && verdict->in_sync));
    if (!verdict) {
        printf("\"error\": ");
        print_quoted(report->error->message);
        printf("}");
        return;
    }
    if (report->replay->run.training)
        printf("\"training\": true, ");
    printf("\"frames\": %u, \"faults\": %d, ", verdict->ticks, verdict->faults.count);
    if (report->fingerprint)
        printf("\"fingerprint\": \"%s\", ", report->fingerprint);
    const char *before = "\"stages\": [";
    for (int id = replay_next_stage(report->replay, 0); id < STAGE_COUNT;
         id = replay_next_stage(report->replay, id + 1)) {
        printf("%s\n    ", before);
        print_stage_json(id, &verdict->stages[id]);
        before = ",";
    }
    printf("]}");
}
