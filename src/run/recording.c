#include "run/recording.h"

#include <stdio.h>

#include "run/replay_game.h"

// The original's streams run on for this many words after the last one that is played.
enum { STAGE_TRAILER = 2, GAME_TRAILER = 6, FULL_RATE = 60 };

void recording_begin_stage(Recording *recording, StageId stage, const Carry *carry) {
    recording->inputs[stage].size = 0;
    recording->records[stage] = (ReplayStageRecord){
        .point_items = carry->point_items,
        .graze = carry->graze,
        .extends = carry->extends,
        .next_extend = carry->next_extend,
        .point_value = carry->point_value,
        .gauge = carry->gauge,
        .seed = carry->seed,
        .power = (uint8_t)carry->power,
        .lives = (uint8_t)carry->lives,
        .bombs = (uint8_t)carry->bombs,
        .rank = (uint8_t)carry->rank,
        .spells_captured = (uint8_t)carry->cards_captured,
        .clock = carry->clock,
    };
}

Carry replay_carry(const Replay *replay, StageId stage) {
    const ReplayStageRecord *record = &replay->stages[stage].record;
    Carry carry = {
        .lives = record->lives,
        .bombs = record->bombs,
        .power = record->power,
        .graze = record->graze,
        .point_items = record->point_items,
        .point_value = record->point_value,
        .extends = record->extends,
        .next_extend = record->next_extend,
        .cards_captured = record->spells_captured,
        .rank = record->rank,
        .gauge = record->gauge,
        .clock = record->clock,
        .seed = record->seed,
    };
    for (StageId earlier = STAGE_1; earlier < stage; earlier++)
        if (replay->stages[earlier].recorded)
            carry.score = replay->stages[earlier].record.end_score;
    return carry;
}

GameMode replay_game_mode(const Replay *replay) {
    const ReplayInfo *info = &replay->info;
    return (GameMode){
        .shot = (ShotType)info->shot,
        .difficulty = (Difficulty)info->difficulty,
        .practice_card = info->spell_card < 0 ? NO_CARD : info->spell_card,
        .practice = replay->run.training ? replay->run.stage_practice : info->practice,
        .replay = true,
        .starting_lives = info->config.lives,
        .route_access = info->clears <= ROUTE_CHOICE ? (RouteAccess)info->clears : ROUTE_FINAL_A,
    };
}

uint32_t expected_end_score(const Replay *replay, const World *world) {
    uint32_t recorded = replay->stages[world->game.stage].record.end_score;
    return stats_final_score(&(Stats){.score = recorded + world->hud.clear.playback_surplus});
}

StartValues replay_start_values(const Replay *replay) {
    return replay->thprac.kind == THPRAC_NONE ? replay->run.values : replay->thprac.values;
}

static void note_standing(Recording *recording, const World *world) {
    recording->records[world->game.stage].end_score = stats_final_score(&world->stats);
    recording->notes.continues[world->game.stage] = world->game.continues;
}

void recording_note_frame(Recording *recording, const World *world) {
    const Game *game = &world->game;
    Buffer *inputs = &recording->inputs[game->stage];
    if (inputs->size < game->inputs * sizeof(Buttons))
        buffer_u16(inputs, world->input.held);
    note_standing(recording, world);
}

void recording_cut(Recording *recording, const World *world) {
    const Game *game = &world->game;
    Buffer *inputs = &recording->inputs[game->stage];
    if (inputs->size > game->inputs * sizeof(Buttons))
        inputs->size = game->inputs * sizeof(Buttons);
    for (StageId later = game->stage + 1; later < STAGE_COUNT; later++)
        recording->inputs[later].size = recording->notes.continues[later] = 0;
    note_standing(recording, world);
}

void recording_from_replay(Recording *recording, const Replay *replay, StageId first,
                           const World *world) {
    recording->notes = replay->run;
    recording->notes.last_frame = 0;
    recording->notes.values = replay_start_values(replay);
    // A stage's record has no score of its own, and the stages before `first` were never played.
    uint32_t score = replay_carry(replay, first).score;
    if (score)
        start_values_set(&recording->notes.values, START_SCORE, score);
    for (StageId stage = first; stage <= world->game.stage; stage++) {
        const ReplayStage *played = &replay->stages[stage];
        uint32_t count = stage == world->game.stage ? world->game.inputs
                                                    : played->inputs_size / replay->input_stride;
        recording->records[stage] = played->record;
        for (uint32_t frame = 0; frame < count; frame++)
            buffer_u16(&recording->inputs[stage], replay_input(replay, stage, frame));
    }
    recording_cut(recording, world);
}

void recording_copy(Recording *to, const Recording *from) {
    recording_free(to);
    *to = *from;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        to->inputs[stage] = (Buffer){0};
        if (from->inputs[stage].size)
            buffer_append(&to->inputs[stage], from->inputs[stage].data, from->inputs[stage].size);
    }
}

void recording_free(Recording *recording) {
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        buffer_free(&recording->inputs[stage]);
}

bool recording_can_be_saved(const World *world) {
    return !start_values_any(&world->start_values) && !world->game.mode.replay &&
           !world->game.mode.slow_mode && world->stats.continues == 0;
}

static ReplayInfo describe_game(const World *world, const ReplayLabel *label) {
    const GameMode *mode = &world->game.mode;
    ReplayInfo info = {
        .shot = (uint8_t)mode->shot,
        .difficulty = (uint8_t)mode->difficulty,
        .practice = mode->practice,
        .spell_card = (int16_t)mode->practice_card,
        .score = stats_final_score(&world->stats),
        .config = label->config,
        .slowdown = label->slowdown,
        .clears = (uint8_t)mode->route_access,
    };
    info.config.lives = mode->starting_lives;
    info.config.slow_mode = false;
    (void)snprintf(info.name, sizeof info.name, "%s", label->name);
    memcpy(info.date, label->time + strlen("2004/"), sizeof info.date - 1);
    if (mode->practice_card != NO_CARD)
        memcpy(info.spell_card_name, world->spell.card.name, sizeof info.spell_card_name - 1);
    return info;
}

static RunNotes describe_run(const Recording *recording, const Game *game) {
    bool has_ended = game->outcome == OUTCOME_STAGE_CLEARED || game->outcome == OUTCOME_GAME_OVER ||
                     game->outcome == OUTCOME_NIGHT_OVER;
    RunNotes notes = recording->notes;
    notes.stage_practice = notes.training && game->mode.practice;
    notes.slow_mode = game->mode.slow_mode;
    notes.last_frame = has_ended ? 0 : game->frame;
    return notes;
}

ReplayDraft recording_draft(const Recording *recording, const World *world,
                            const ReplayLabel *label) {
    const Stats *stats = &world->stats;
    Rng noise = world->rng;
    ReplayDraft draft = {
        .info = describe_game(world, label),
        .run = describe_run(recording, &world->game),
        .notes = {.cleared = game_was_won(&world->game),
                  .misses = stats->deaths,
                  .bombs = stats->bombs_used,
                  .human_rate = stats_human_rate(stats)},
    };
    draft.info.practice |= draft.run.training;
    memcpy(draft.notes.time, label->time, sizeof draft.notes.time);
    draft.key = (uint8_t)rng_next16(&noise);
    draft.info.noise = (uint8_t)rng_next16(&noise);
    draft.noise = (uint8_t)rng_next16(&noise);
    for (StageId stage = STAGE_1; stage < STAGE_COUNT; stage++)
        draft.stages[stage] = (ReplayTake){.record = recording->records[stage],
                                           .inputs = buffer_bytes(&recording->inputs[stage])};
    return draft;
}

void recording_write_draft(const Archive *archive, ReplayDraft draft, Buffer *out) {
    StageId last = STAGE_COUNT - 1;
    while (last > STAGE_1 && !draft.stages[last].inputs.size)
        last--;
    Buffer inputs[STAGE_COUNT] = {0};
    Buffer rates[STAGE_COUNT] = {0};
    for (StageId stage = STAGE_1; stage < STAGE_COUNT; stage++) {
        Bytes played = draft.stages[stage].inputs;
        if (!played.size)
            continue;
        buffer_append(&inputs[stage], played.data, played.size);
        buffer_extend(&inputs[stage],
                      sizeof(Buttons) * (stage == last ? GAME_TRAILER : STAGE_TRAILER));
        size_t samples = played.size / sizeof(Buttons) / REPLAY_RATE_INTERVAL + 2;
        memset(buffer_extend(&rates[stage], samples), FULL_RATE, samples);
        draft.stages[stage].inputs = buffer_bytes(&inputs[stage]);
        draft.stages[stage].rates = buffer_bytes(&rates[stage]);
    }
    replay_mark_game(archive, &draft);
    replay_write(&draft, out);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        buffer_free(&inputs[stage]);
        buffer_free(&rates[stage]);
    }
}

void recording_write(const Recording *recording, const World *world, const ReplayLabel *label,
                     Buffer *out) {
    recording_write_draft(recording->archive, recording_draft(recording, world, label), out);
}
