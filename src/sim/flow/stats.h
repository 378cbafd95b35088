// The counters of one game: score, stock, time, gauge and rank.
//
// The original guarded them with random decoy values. Those are gone, but the draws that refreshed
// them remain, so change a counter through these functions wherever one exists.
#pragma once

#include "sim/sim.h"

enum { MAX_POWER = 128, MAX_STOCK = 8, MAX_CLOCK = 12, EXTENDS_DISABLED = -1 };
#define MAX_SCORE 999999999U

// Negative is human, positive youkai.
typedef struct GaugeLimits {
    int16_t human_end, youkai_end;
    int16_t human_extreme, youkai_extreme;
    int16_t human_leaning, youkai_leaning;
} GaugeLimits;

// Frames of play outside dialogue, and how many of them had the gauge at an extreme.
typedef struct GaugeFrames {
    int32_t all, human, youkai;
} GaugeFrames;

typedef enum HitKind { HIT_BY_BULLET, HIT_BY_LASER, HIT_BY_ENEMY, HIT_UNEXPLAINED } HitKind;

typedef struct Stats {
    uint32_t score; // a tenth of what is displayed, like the next three
    uint32_t shown_score;
    uint32_t score_step;
    uint32_t high_score;
    uint8_t high_score_continues;
    uint32_t record_score; // the high score before this game, which a retry goes back to
    uint8_t record_continues;
    uint8_t continues;

    int32_t lives, bombs, power;
    int32_t deaths, bombs_used, cards_captured, pauses;
    int32_t hits;  // those that a bomb or an aid made harmless too
    Vec2 last_hit; // where the player was
    HitKind hit_by;
    int hit_by_slot;
    int32_t deathbombs; // among the bombs used
    int32_t graze, stage_graze;
    int32_t point_items, stage_point_items;
    int32_t point_items_before_continues;
    int32_t point_value; // what a point item is worth at most
    int32_t extends;     // earned by point items, or EXTENDS_DISABLED
    int32_t next_extend;

    int32_t time; // this stage's
    int32_t time_threshold;
    int32_t time_parity; // sum of this stage's changes; its low bit rounds the point value's growth
    int32_t total_time;
    int8_t clock; // half hours since 11 p.m.

    int16_t gauge;
    GaugeLimits gauge_limits;
    GaugeFrames stage_gauge_frames;

    int32_t rank, min_rank, max_rank, rank_progress;

    // The enemy update counts these outside dialogue.
    int32_t play_frames;
    int32_t human_rate_frames; // those played as the human...
    int32_t human_rate_total;  // ...out of these
} Stats;

// After each test that may have hit the player. Only the one that did leaves its name.
static inline void stats_blame_hit(Stats *stats, HitKind kind, int slot) {
    if (stats->hit_by != HIT_UNEXPLAINED)
        return;
    stats->hit_by = kind;
    stats->hit_by_slot = slot;
}

// The original's checksum update: four draws.
void stats_reseal(Sim *sim);
// The original's decoy scramble on a fatal hit: sixteen draws.
void stats_scramble(Sim *sim);

// `points` as displayed; the last digit is dropped.
static inline void stats_add_score(Stats *stats, int32_t points) {
    stats->score += (uint32_t)(points / 10);
}

static inline uint32_t stats_final_score(const Stats *stats) {
    return stats->score < MAX_SCORE ? stats->score : MAX_SCORE;
}

// In hundredths of a percent.
static inline int stats_human_rate(const Stats *stats) {
    return (int)(10000LL * stats->human_rate_frames / int_max(stats->human_rate_total, 1));
}

// Each of these reseals. Setting `bombs` or `gauge` does not, so assign those directly.
void stats_set_lives(Sim *sim, int lives);
void stats_add_lives(Sim *sim, int lives);
void stats_add_bombs(Sim *sim, int bombs);
void stats_set_power(Sim *sim, int power);
void stats_add_power(Sim *sim, int power);
void stats_count_death(Sim *sim);
void stats_count_bombs_used(Sim *sim, int bombs);
// Taking more than there is leaves 0 and draws nothing. Gains raise the point value.
void stats_add_time(Sim *sim, int amount);
// A life, or a bomb when lives are full, with its sound and rank.
void stats_award_extend(Sim *sim);
// Recomputes `next_extend` from `extends`.
void stats_update_next_extend(Stats *stats, Difficulty difficulty);

// In hundredths of a rank.
void stats_raise_rank(Stats *stats, int amount);
void stats_lower_rank(Stats *stats, int amount);

// Does nothing during a bomb unless forced.
void stats_move_gauge(Sim *sim, int amount, bool force);
// Counts a frame of play outside dialogue, and pays 100 points when the gauge is at an extreme.
void stats_count_gauge_frame(Stats *stats);

static inline bool gauge_is_extremely_human(const Stats *stats) {
    return stats->gauge <= stats->gauge_limits.human_extreme;
}

static inline bool gauge_is_extremely_youkai(const Stats *stats) {
    return stats->gauge >= stats->gauge_limits.youkai_extreme;
}

static inline bool gauge_leans_human(const Stats *stats) {
    return stats->gauge <= stats->gauge_limits.human_leaning;
}

static inline bool gauge_leans_youkai(const Stats *stats) {
    return stats->gauge >= stats->gauge_limits.youkai_leaning;
}
