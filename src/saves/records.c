#include "saves/records.h"

bool records_cleared(const uint16_t masks[DIFFICULTY_COUNT], uint16_t bits) {
    for (int difficulty = 0; difficulty < DIFFICULTY_EXTRA; difficulty++)
        if (masks[difficulty] & bits)
            return true;
    return false;
}

static RouteAccess route_access(const Score *score, ShotType shot) {
    const ClearRecord *clears = &score->clears[shot];
    if ((int)shot >= TEAM_COUNT || records_cleared(clears->without_continues, 1 << STAGE_6B))
        return ROUTE_CHOICE;
    return records_cleared(clears->with_continues, 1 << STAGE_6A) ? ROUTE_FINAL_B : ROUTE_FINAL_A;
}

uint8_t records_starting_lives(const GameMode *mode, int chosen) {
    enum { EXTRA_LIVES = 2 };
    return (uint8_t)(mode->practice                         ? MAX_STOCK
                     : mode->difficulty == DIFFICULTY_EXTRA ? EXTRA_LIVES
                                                            : chosen);
}

void records_prepare_game(const Score *score, const Config *config, GameSetup *setup) {
    GameMode *mode = &setup->start.mode;
    bool extra = mode->difficulty == DIFFICULTY_EXTRA;
    mode->starting_lives = records_starting_lives(mode, config->lives);
    mode->slow_mode = config->slow_mode && !mode->practice && !extra;
    mode->route_access = route_access(score, mode->shot);

    const Ranking *ranking = &score->rankings[mode->difficulty][mode->shot];
    setup->high_score =
        mode->practice
            ? score->practice[mode->shot].best_scores[setup->start.stage][mode->difficulty]
            : ranking_best_score(ranking);
    setup->high_score_continues = ranking->count ? ranking->entries[0].continues : 0;
    for (int id = 0; id < SPELL_CARD_COUNT; id++) {
        const CardTally *tally =
            mode->practice_card == NO_CARD ? &score->cards[id].story : &score->cards[id].practice;
        setup->card_counts.attempts[id] = (uint16_t)tally->attempts[mode->shot];
        setup->card_counts.captures[id] = (uint16_t)tally->captures[mode->shot];
    }
}

static void count_up(uint32_t *counter, uint32_t most) {
    *counter += *counter < most;
}

typedef enum PlayKind { PLAY_START, PLAY_RETRY, PLAY_CONTINUE } PlayKind;

static void count_play(Score *score, const GameMode *mode, PlayKind kind) {
    PlayCounts *const rows[] = {&score->statistics.by_difficulty[mode->difficulty],
                                &score->statistics.total};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        count_up(&rows[i]->plays, PLAY_COUNT_MOST);
        count_up(&rows[i]->plays_by_shot[mode->shot], PLAY_COUNT_MOST);
        if (kind != PLAY_START)
            count_up(kind == PLAY_RETRY ? &rows[i]->retries : &rows[i]->continues, PLAY_COUNT_MOST);
        if (mode->practice)
            count_up(&rows[i]->practices, PLAY_COUNT_MOST);
    }
}

void records_count_play(Score *score, const GameMode *mode, StageId stage, bool retry) {
    if (mode->practice) {
        score->practice[mode->shot].plays[stage][mode->difficulty]++;
        score->practice[mode->shot].used = true;
    }
    if (mode->practice_card == NO_CARD && !mode->slow_mode)
        count_play(score, mode, retry ? PLAY_RETRY : PLAY_START);
}

static void copy_text(char *field, size_t size, const char *text) {
    memset(field, 0, size);
    memcpy(field, text, strnlen(text, size - 1));
}

// The original also wipes a card whose checksum is wrong. Here nothing is ever thrown away.
static void note_card(CardRecord *record, const World *world, const RecordEvent *event) {
    const EclSpellCard *card = &world->spell.card;
    bool practice = game_is_spell_practice(&world->game);
    bool captured = event->kind == RECORD_CARD_CAPTURED;
    if (card->id == event->subject) {
        copy_text(record->name, sizeof record->name, card->name);
        copy_text(record->owner, sizeof record->owner, card->owner);
        for (int i = 0; practice && captured && i < COUNT_OF(card->comments); i++)
            memcpy(record->comments[i], card->comments[i], sizeof record->comments[i]);
    }
    CardTally *tally = practice ? &record->practice : &record->story;
    const int rows[] = {world->game.mode.shot, ALL_SHOTS};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        count_up(captured ? &tally->captures[rows[i]] : &tally->attempts[rows[i]], CARD_MOST_TRIES);
        if (captured && tally->best_bonus[rows[i]] < (uint32_t)event->bonus)
            tally->best_bonus[rows[i]] = (uint32_t)event->bonus;
    }
    record->difficulty = (uint8_t)world->game.mode.difficulty;
    record->checksum = card_checksum(record);
}

bool records_apply(Score *score, const World *world, const Events *events,
                   uint8_t captured[SPELL_CARD_COUNT]) {
    for (const RecordEvent *event = events->records; event < events->records + events->record_count;
         event++) {
        if (event->kind == RECORD_TRACK_HEARD) {
            score->statistics.music_heard[event->subject] = true;
        } else if (event->kind == RECORD_CONTINUED) {
            count_play(score, &world->game.mode, PLAY_CONTINUE);
        } else if (!world->game.mode.slow_mode) {
            note_card(&score->cards[event->subject], world, event);
            captured[event->subject] += event->kind == RECORD_CARD_CAPTURED;
        }
    }
    return events->record_count > 0;
}

void records_note_clear(Score *score, const World *world) {
    const Game *game = &world->game;
    Difficulty difficulty = game->mode.difficulty;
    uint16_t bits = (uint16_t)(1 << game->stage);
    if (game_was_won(game)) {
        count_up(&score->statistics.by_difficulty[difficulty].clears, PLAY_COUNT_MOST);
        count_up(&score->statistics.total.clears, PLAY_COUNT_MOST);
        bits |= game->stage == STAGE_6B ? CLEAR_FINAL_B : CLEAR_FINAL_A; // Extra shares the latter
    }
    const int rows[] = {game->mode.shot, ALL_SHOTS};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        score->clears[rows[i]].with_continues[difficulty] |= bits;
        if (world->stats.continues == 0)
            score->clears[rows[i]].without_continues[difficulty] |= bits;
    }
}

void duration_add_frames(Duration *duration, uint32_t frames) {
    uint64_t milliseconds = duration->milliseconds + (frames * 1000ULL + 30) / 60;
    uint64_t seconds = duration->seconds + milliseconds / 1000;
    uint64_t minutes = duration->minutes + seconds / 60;
    *duration = (Duration){duration->hours + (uint32_t)(minutes / 60), (uint32_t)(minutes % 60),
                           (uint32_t)(seconds % 60), (uint32_t)(milliseconds % 1000)};
}
