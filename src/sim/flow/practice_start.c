#include "sim/flow/practice_start.h"

static void set_point_items(Stats *stats, const StartValues *values, Difficulty difficulty) {
    stats->point_items = start_value_or(values, START_POINT_ITEMS, stats->point_items);
    stats->stage_point_items =
        start_value_or(values, START_STAGE_POINT_ITEMS, stats->stage_point_items);
    while (values->given[START_POINT_ITEMS] && stats->point_items >= stats->next_extend) {
        stats->extends = int_max(stats->extends, 0) + 1;
        stats_update_next_extend(stats, difficulty);
    }
}

void practice_start_set_counters(World *world, const StartValues *values) {
    Stats *stats = &world->stats;
    stats->lives = start_value_or(values, START_LIVES, stats->lives);
    stats->bombs = start_value_or(values, START_BOMBS, stats->bombs);
    stats->power = start_value_or(values, START_POWER, stats->power);
    stats->point_value = start_value_or(values, START_POINT_VALUE, stats->point_value);
    stats->clock = (int8_t)start_value_or(values, START_CLOCK, stats->clock);
    stats->rank = start_value_or(values, START_RANK, stats->rank);
    if (start_value_or(values, START_RANK_LOCK, false))
        stats->min_rank = stats->max_rank = stats->rank;
    if (values->given[START_GAUGE])
        stats->gauge =
            (int16_t)int_clamp(values->numbers[START_GAUGE], stats->gauge_limits.human_end,
                               stats->gauge_limits.youkai_end);
    if (values->given[START_SCORE])
        stats->score = stats->shown_score = (uint32_t)values->numbers[START_SCORE];
    if (values->given[START_GRAZE])
        stats->graze = stats->stage_graze = values->numbers[START_GRAZE];
    if (values->given[START_TIME])
        stats->time = stats->time_parity = stats->total_time = values->numbers[START_TIME];
    set_point_items(stats, values, world->game.mode.difficulty);
}

// Later stages carry on from the first, but a retry is the same start again.
static const StartValues *values_of_stage(const World *world) {
    static const StartValues NONE = {0};
    return world->game.fresh || game_is_single_stage(&world->game) ? &world->start_values : &NONE;
}

void practice_start_begin_stage(World *world) {
    const StartValues *values = values_of_stage(world);
    practice_start_set_counters(world, values);
    world->enemies.timelines.slots[0].clock.current =
        start_value_or(values, START_TIMELINE_FRAME, 0);
    world->enemies.first_familiar_tally = start_value_or(values, START_FAMILIARS, 0);
}

int practice_start_scripted_power(const World *world, int power) {
    const StartValues *values = values_of_stage(world);
    bool holds = values->given[START_POWER] && !values->scripts_overrule_power;
    return holds ? world->stats.power : power;
}
