#include "sim/flow/lead_in.h"

#include "sim/flow/practice_start.h"
#include "sim/flow/stage_start.h"

enum { SHIELD_FRAMES = 60 };

static bool shield_would_halt_an_enemy(const Enemies *enemies) {
    SLOT_SET_EACH (slot, enemies->live, ENEMY_CAPACITY)
        if (enemies->slots[slot].rests_with_player)
            return true;
    return false;
}

// With enough time orbs in hand, she is shown the Last Spells too.
static void sustain_stand_in(World *world) {
    world->stats.lives = MAX_STOCK;
    world->stats.power = MAX_POWER;
    world->stats.time = int_max(world->stats.time, world->stats.time_threshold);
    if (player_in_play(&world->player) && !shield_would_halt_an_enemy(&world->enemies)) {
        world->player.state = PLAYER_INVULNERABLE;
        timer_set(&world->player.state_timer, SHIELD_FRAMES);
    }
}

// The rank and the time orbs shape what comes, so they stay unless the start sets them.
static void hand_over(World *world, const Assets *assets) {
    Stats *stats = &world->stats;
    Stats before = *stats;
    stage_start_reset_counters(world, assets);
    stats->rank = before.rank;
    stats->time = before.time;
    stats->time_threshold = before.time_threshold;
    world->spell.reward = world->spell.pending_time = 0;
    world->hud.bonus = world->hud.card_bonus = world->hud.message = (HudNotice){0};
    world->start_values = world->lead_in.values;
    world->lead_in = (LeadIn){0};
    practice_start_set_counters(world, &world->start_values);
    Enemy *boss = enemy_at(&world->enemies, world->enemies.bosses[0]);
    if (boss)
        boss->familiar_tally =
            start_value_or(&world->start_values, START_FAMILIARS, boss->familiar_tally);
    world->rng.state = (uint16_t)start_value_or(&world->start_values, START_SEED, world->rng.state);
}

void lead_in_update(World *world, const Assets *assets) {
    if (!world->lead_in.frames)
        return;
    if (world->game.frame < world->lead_in.frames)
        sustain_stand_in(world);
    else
        hand_over(world, assets);
}
