// score.dat: rankings, clears, card history and play statistics.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "formats/score_records.h"

enum {
    SCORE_SIZE_LIMIT = 8 << 20, // as a file, and decoded
    RANKING_LENGTH = 10,
};

// Best first. Holds real entries only; ranking_with_placeholders gives what the screen shows.
typedef struct Ranking {
    int count;
    HighScore entries[RANKING_LENGTH];
} Ranking;

// About 340 KB: keep it off the stack.
typedef struct Score {
    Ranking rankings[DIFFICULTY_COUNT][SHOT_TYPE_COUNT];
    ClearRecord clears[SHOT_ROW_COUNT];
    CardRecord cards[SPELL_CARD_COUNT];
    PracticeRecord practice[SHOT_TYPE_COUNT];
    char last_name[12];
    LastWords last_words;
    PlayStatistics statistics;
    Buffer foreign_chunks; // those that we do not know, written back as they came
} Score;

// A new player's records.
void score_init(Score *score);
void score_free(Score *score);
// Needs no score_init first. On failure `score` holds a new player's records.
bool score_read(Score *score, Bytes file, Error *error);
// Appends the file to `out`. Key and noise are any values; the original draws them from the RNG.
void score_write(const Score *score, uint8_t key, uint8_t noise, Buffer *out);
// The same in two steps: this, which is quick, and then score_wrap, which compresses.
void score_write_chunks(const Score *score, Buffer *chunks);

// Puts the entry before any with the same score. Returns its place from 0, or RANKING_LENGTH when
// it is too low to be kept.
int ranking_insert(Ranking *ranking, const HighScore *entry);
int ranking_insert_after_ties(Ranking *ranking, const HighScore *entry);
// How many placeholders have this score or a better one.
int ranking_placeholders_from(uint32_t score);
// Always full: the entries, among the placeholders that an empty ranking starts with.
void ranking_with_placeholders(const Ranking *ranking, Ranking *shown);
// What the panel shows as the high score: never below the top placeholder.
uint32_t ranking_best_score(const Ranking *ranking);
