#include "training/weakest.h"

#include "run/stage_files.h"
#include "saves/card_tables.h"

static DrillStart at_place(DrillStart model, const DrillStart *place) {
    model.stage = place->stage;
    model.kind = place->kind;
    model.phase = place->phase;
    model.number = place->number;
    model.frame = place->frame;
    return model;
}

static void count_drills(Weakness *weakness, const Drills *drills) {
    for (int i = 0; i < drills->count; i++) {
        const DrillFile *file = &drills->list[i].file;
        if (!drill_starts_share_place(&drills->list[i].start, &weakness->start))
            continue;
        int recent = int_min(file->attempt_count, WEAKEST_RECENT_ATTEMPTS);
        weakness->attempts += recent;
        for (int back = 1; back <= recent; back++)
            weakness->captures += file->attempts[file->attempt_count - back].captured;
    }
}

// It counts as no more attempts than a drill does, or old failures would outweigh all training.
static void count_history(Weakness *weakness, const CardRecord *card) {
    ShotType shot = weakness->start.shot;
    uint64_t attempts = (uint64_t)card->story.attempts[shot] + card->practice.attempts[shot];
    uint64_t captures = (uint64_t)card->story.captures[shot] + card->practice.captures[shot];
    int weight = attempts < WEAKEST_RECENT_ATTEMPTS ? (int)attempts : WEAKEST_RECENT_ATTEMPTS;
    weakness->attempts += weight;
    weakness->captures +=
        captures < attempts ? (int)(captures * (uint64_t)weight / attempts) : weight;
}

// By (captures + 1) / (attempts + 2), so that one failure says less than ten.
static bool is_weaker(const Weakness *one, const Weakness *other) {
    return (int64_t)(one->captures + 1) * (other->attempts + 2) <
           (int64_t)(other->captures + 1) * (one->attempts + 2);
}

static void consider(Weakest *weakest, const Drills *drills, const Score *score, DrillStart start) {
    for (int i = 0; i < weakest->count; i++)
        if (drill_starts_share_place(&weakest->list[i].start, &start))
            return;
    Weakness weakness = {.start = start};
    count_drills(&weakness, drills);
    if (start.kind == SECTION_CARD && !start.frame)
        count_history(&weakness, &score->cards[start.phase]);
    if (weakness.captures == weakness.attempts)
        return;
    int place = weakest->count;
    for (; place > 0 && is_weaker(&weakness, &weakest->list[place - 1]); place--)
        if (place < WEAKEST_CAPACITY)
            weakest->list[place] = weakest->list[place - 1];
    if (place < WEAKEST_CAPACITY)
        weakest->list[place] = weakness;
    weakest->count = int_min(weakest->count + 1, WEAKEST_CAPACITY);
}

Weakest weakest_find(const Drills *drills, const Score *score, const DrillStart *model) {
    Weakest weakest = {0};
    for (int card = 0; card < FIRST_LAST_WORD; card++) {
        DrillStart place = {
            .stage = card_stage(card), .kind = SECTION_CARD, .phase = card, .number = 1};
        if (card_difficulty(card) == (int)model->difficulty)
            consider(&weakest, drills, score, at_place(*model, &place));
    }
    for (int i = 0; i < drills->count; i++) {
        const DrillStart *place = &drills->list[i].start;
        if (place->shot == model->shot && place->difficulty == model->difficulty)
            consider(&weakest, drills, score, at_place(*model, place));
    }
    return weakest;
}
