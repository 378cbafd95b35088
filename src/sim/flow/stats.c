#include "sim/flow/stats.h"

#include "formats/sound_table.h"
#include "sim/world.h"

enum { RESEAL_DRAWS = 4, SCRAMBLE_DRAWS = 16, RANK_STEP = 100, EXTEND_RANK = 200 };

void stats_reseal(Sim *sim) {
    rng_skip(sim->rng, RESEAL_DRAWS);
}

void stats_scramble(Sim *sim) {
    rng_skip(sim->rng, SCRAMBLE_DRAWS);
}

static void change(Sim *sim, int32_t *counter, int amount) {
    *counter += amount;
    stats_reseal(sim);
}

void stats_set_lives(Sim *sim, int lives) {
    stats_add_lives(sim, lives - sim->world->stats.lives);
}

void stats_add_lives(Sim *sim, int lives) {
    change(sim, &sim->world->stats.lives, lives);
}

void stats_add_bombs(Sim *sim, int bombs) {
    change(sim, &sim->world->stats.bombs, bombs);
}

void stats_set_power(Sim *sim, int power) {
    stats_add_power(sim, power - sim->world->stats.power);
}

void stats_add_power(Sim *sim, int power) {
    change(sim, &sim->world->stats.power, power);
}

void stats_count_death(Sim *sim) {
    change(sim, &sim->world->stats.deaths, 1);
}

void stats_count_bombs_used(Sim *sim, int bombs) {
    change(sim, &sim->world->stats.bombs_used, bombs);
}

void stats_add_time(Sim *sim, int amount) {
    Stats *stats = &sim->world->stats;
    if (amount < 0 && stats->time < -amount) {
        stats->time = 0;
        return;
    }
    change(sim, &stats->time, amount);
    stats->time_parity += amount;
    stats->total_time += amount;
    if (amount > 0)
        stats->point_value += (amount + (stats->time_parity & 1)) / 2 * 10;
}

void stats_award_extend(Sim *sim) {
    Stats *stats = &sim->world->stats;
    if (stats->lives < MAX_STOCK)
        stats_add_lives(sim, 1);
    else if (stats->bombs < MAX_STOCK)
        stats_add_bombs(sim, 1);
    else
        return;
    sim_play_sound(sim, SOUND_EXTEND);
    stats_raise_rank(stats, EXTEND_RANK);
}

void stats_update_next_extend(Stats *stats, Difficulty difficulty) {
    static const int32_t STORY[] = {100, 250, 500, 800, 1100, 9999};
    static const int32_t EXTRA[] = {200, 666, 9999, 99999};
    enum { LAST_STORY = COUNT_OF(STORY) - 1, LATER_STEP = 500 };
    int earned = int_max(stats->extends, 0);
    if (difficulty == DIFFICULTY_EXTRA)
        stats->next_extend = EXTRA[int_min(earned, COUNT_OF(EXTRA) - 1)];
    else if (earned <= LAST_STORY)
        stats->next_extend = STORY[earned];
    else
        stats->next_extend = STORY[LAST_STORY] + (earned - LAST_STORY) * LATER_STEP;
}

void stats_raise_rank(Stats *stats, int amount) {
    stats->rank_progress += amount;
    stats->rank = int_min(stats->rank + stats->rank_progress / RANK_STEP, stats->max_rank);
    stats->rank_progress %= RANK_STEP;
}

void stats_lower_rank(Stats *stats, int amount) {
    for (stats->rank_progress -= amount; stats->rank_progress < 0; stats->rank--)
        stats->rank_progress += RANK_STEP;
    stats->rank = int_max(stats->rank, stats->min_rank);
}

void stats_move_gauge(Sim *sim, int amount, bool force) {
    Stats *stats = &sim->world->stats;
    if (sim->world->player.bomb.active && !force)
        return;
    stats->gauge =
        (int16_t)int_clamp((int16_t)(stats->gauge + amount), stats->gauge_limits.human_end,
                           stats->gauge_limits.youkai_end);
}

void stats_count_gauge_frame(Stats *stats) {
    enum { EXTREME_POINTS = 100 };
    GaugeFrames *frames = &stats->stage_gauge_frames;
    frames->all++;
    if (gauge_is_extremely_human(stats))
        frames->human++;
    else if (gauge_is_extremely_youkai(stats))
        frames->youkai++;
    else
        return;
    stats_add_score(stats, EXTREME_POINTS);
}
