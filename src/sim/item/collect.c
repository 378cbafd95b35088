#include "sim/item/collect.h"

#include "formats/sound_table.h"
#include "sim/assets.h"
#include "sim/bullet/cancel.h"
#include "sim/world.h"

enum {
    BIG_POWER = 8,
    POWER_SCORE = 10,
    FULL_POWER_SCORE = 1000,
    SCORE_WHILE_BOMBING = 100,
    POWER_RANK = 1,
    POINT_RANK = 3,
    FULL_POINT_RANK = 10,
    BOMB_RANK = 5,
    TIME_SPELL_BONUS = 8000,
    TIME_GAUGE_STEP = 111,
};

#define POWER_UP_COLOR 0xFFFFC0A0U
#define TIME_REACHED_COLOR 0xFFFFEF80U

static void award(Sim *sim, const Item *item, int32_t score, uint32_t color) {
    popup_score(sim, item_position(item), score, color);
    stats_add_score(&sim->world->stats, score);
}

static void award_frequent(Sim *sim, const Item *item, int32_t score, uint32_t color) {
    popup_frequent_score(sim, item_position(item), score, color);
    stats_add_score(&sim->world->stats, score);
}

static int power_level(int power) {
    static const int THRESHOLDS[] = {8, 24, 48, 80, MAX_POWER};
    int level = 0;
    while (level < COUNT_OF(THRESHOLDS) && power >= THRESHOLDS[level])
        level++;
    return level;
}

static void announce_full_power(Sim *sim, const Item *item, bool cancel_bullets) {
    if (cancel_bullets)
        bullets_cancel_to_items(sim);
    hud_show_message(&sim->world->hud, HUD_MESSAGE_FULL_POWER);
    items_convert_power(sim, item);
}

static void collect_power(Sim *sim, const Item *item, int amount) {
    Stats *stats = &sim->world->stats;
    if (stats->power >= MAX_POWER)
        return;
    int level = power_level(stats->power);
    stats_add_power(sim, amount);
    if (stats->power >= MAX_POWER) {
        stats_set_power(sim, MAX_POWER);
        announce_full_power(sim, item, !sim->world->spell.active);
    }
    if (power_level(stats->power) == level) {
        award(sim, item, POWER_SCORE, POPUP_WHITE);
        return;
    }
    stats_add_score(stats, POWER_SCORE);
    popup_score(sim, item_position(item), POPUP_POWER_UP, POWER_UP_COLOR);
    sim_play_sound(sim, SOUND_POWER_UP);
}

static void collect_full_power(Sim *sim, const Item *item) {
    if (sim->world->stats.power < MAX_POWER) {
        announce_full_power(sim, item, true);
        popup_score(sim, item_position(item), POPUP_POWER_UP, POWER_UP_COLOR);
        sim_play_sound(sim, SOUND_POWER_UP);
    }
    stats_set_power(sim, MAX_POWER);
    award(sim, item, FULL_POWER_SCORE, POPUP_WHITE);
}

static int32_t whole_tens(int32_t value) {
    return value - value % 10;
}

// The full value above the collection line; below it half, less a thousandth for each pixel.
static int32_t value_at_height(const Sim *sim, float y) {
    int32_t full = sim->world->stats.point_value;
    float line = sim->assets->sht[0].collect_line;
    return y < line ? full : full / 2 - float_to_int(y - line) * (full / 1000);
}

// Returns whether the score came to `full`, as the human's doubling can make it do from lower down.
static bool award_points(Sim *sim, const Item *item, int32_t value, int32_t full) {
    int32_t score = whole_tens(value) * (gauge_is_extremely_human(&sim->world->stats) ? 2 : 1);
    award(sim, item, score, score >= full ? POPUP_YELLOW : POPUP_WHITE);
    return score >= full;
}

static void award_due_extends(Sim *sim) {
    Stats *stats = &sim->world->stats;
    while (stats->extends >= 0) {
        stats_update_next_extend(stats, sim->world->game.mode.difficulty);
        if (stats->point_items < stats->next_extend)
            return;
        stats_award_extend(sim);
        stats->extends++;
        if (stats->extends == INT16_MAX) {
            sim_fault(sim, "items", 0, 0, "the count of point items gives extends without end");
            stats->extends = EXTENDS_DISABLED;
        }
    }
}

static bool collect_point(Sim *sim, const Item *item) {
    Stats *stats = &sim->world->stats;
    bool full = award_points(sim, item, value_at_height(sim, item->pos.y), stats->point_value);
    stats->stage_point_items++;
    stats->point_items++;
    stats_raise_rank(stats, full ? FULL_POINT_RANK : POINT_RANK);
    award_due_extends(sim);
    stats_reseal(sim);
    return full;
}

static bool collect_small_point(Sim *sim, const Item *item) {
    int32_t full = whole_tens(sim->world->stats.point_value / 10);
    return award_points(sim, item, value_at_height(sim, item->pos.y) / 10, full);
}

static void collect_bomb(Sim *sim) {
    if (sim->world->stats.bombs < MAX_STOCK)
        stats_add_bombs(sim, 1);
    stats_raise_rank(&sim->world->stats, BOMB_RANK);
}

static int32_t star_score(const World *world) {
    enum { BASE = 300, GRAZES_FOR_TEN = 40, LEAST = 10 };
    if (world->player.bomb_latch)
        return SCORE_WHILE_BOMBING;
    return int_max(world->stats.graze / GRAZES_FOR_TEN * 10 + BASE, LEAST);
}

static int32_t time_score(const World *world) {
    enum { LEAST = 100, MOST = 10000, STAGE_ITEMS_FOR_MOST = 2000 };
    if (world->player.bomb_latch)
        return SCORE_WHILE_BOMBING;
    if (world->stats.stage_point_items >= STAGE_ITEMS_FOR_MOST)
        return MOST;
    return int_max(world->stats.point_items / 2 * 10, LEAST);
}

static void collect_time(Sim *sim, const Item *item) {
    World *world = sim->world;
    bool reached = world->stats.time >= world->stats.time_threshold;
    award_frequent(sim, item, time_score(world), reached ? TIME_REACHED_COLOR : POPUP_WHITE);
    stats_add_time(sim, 1);
    spell_add_bonus(&world->spell, TIME_SPELL_BONUS);
    if (world->player.gauge_lock.current == 0) {
        int step = player_focused(&world->player) ? TIME_GAUGE_STEP : -TIME_GAUGE_STEP;
        stats_move_gauge(sim, step, false);
    }
}

bool item_collect(Sim *sim, const Item *item) {
    switch (item->type) {
    case ITEM_POINT:
        return collect_point(sim, item);
    case ITEM_SMALL_POINT:
        return collect_small_point(sim, item);
    case ITEM_POWER:
        collect_power(sim, item, 1);
        stats_raise_rank(&sim->world->stats, POWER_RANK);
        break;
    case ITEM_BIG_POWER:
        collect_power(sim, item, BIG_POWER);
        break;
    case ITEM_FULL_POWER:
        collect_full_power(sim, item);
        break;
    case ITEM_BOMB:
        collect_bomb(sim);
        break;
    case ITEM_EXTEND:
        stats_award_extend(sim);
        break;
    case ITEM_STAR:
        award_frequent(sim, item, star_score(sim->world), POPUP_WHITE);
        break;
    case ITEM_TIME:
        collect_time(sim, item);
        break;
    default:
        break;
    }
    return false;
}
