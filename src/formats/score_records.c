#include "formats/score.h"

#include "base/util.h"

enum { TOP_PLACEHOLDER_SCORE = 100000, PLACEHOLDER_STEP = 10000 };

static uint32_t tally_sum(const CardTally *tally) {
    uint32_t sum = 0;
    for (int row = 0; row < SHOT_ROW_COUNT; row++)
        sum += tally->best_bonus[row] + tally->attempts[row] + tally->captures[row];
    return sum;
}

uint8_t card_checksum(const CardRecord *card) {
    uint32_t sum = tally_sum(&card->story) + tally_sum(&card->practice);
    for (size_t i = 0; i < sizeof card->name && card->name[i]; i++)
        sum += (uint8_t)card->name[i];
    return (uint8_t)sum;
}

static int insert_at(Ranking *ranking, int place, const HighScore *entry) {
    if (place == RANKING_LENGTH)
        return place;
    ranking->count = int_min(ranking->count + 1, RANKING_LENGTH);
    for (int lower = ranking->count - 1; lower > place; lower--)
        ranking->entries[lower] = ranking->entries[lower - 1];
    ranking->entries[place] = *entry;
    return place;
}

int ranking_insert(Ranking *ranking, const HighScore *entry) {
    int place = 0;
    while (place < ranking->count && entry->score < ranking->entries[place].score)
        place++;
    return insert_at(ranking, place, entry);
}

int ranking_insert_after_ties(Ranking *ranking, const HighScore *entry) {
    int place = 0;
    while (place < ranking->count && entry->score <= ranking->entries[place].score)
        place++;
    return insert_at(ranking, place, entry);
}

int ranking_placeholders_from(uint32_t score) {
    return score > TOP_PLACEHOLDER_SCORE
               ? 0
               : int_min((int)(TOP_PLACEHOLDER_SCORE - score) / PLACEHOLDER_STEP + 1,
                         RANKING_LENGTH);
}

void ranking_with_placeholders(const Ranking *ranking, Ranking *shown) {
    shown->count = RANKING_LENGTH;
    for (int place = 0; place < RANKING_LENGTH; place++)
        shown->entries[place] =
            (HighScore){.score = (uint32_t)(TOP_PLACEHOLDER_SCORE - place * PLACEHOLDER_STEP),
                        .name = "--------",
                        .date = "--/--",
                        .is_placeholder = true};
    for (int place = ranking->count - 1; place >= 0; place--)
        ranking_insert(shown, &ranking->entries[place]);
}

uint32_t ranking_best_score(const Ranking *ranking) {
    uint32_t best = ranking->count ? ranking->entries[0].score : 0;
    return best > TOP_PLACEHOLDER_SCORE ? best : TOP_PLACEHOLDER_SCORE;
}
