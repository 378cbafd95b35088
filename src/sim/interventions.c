#include "sim/interventions.h"

#include "sim/flow/practice_start.h"
#include "sim/flow/stage_start.h"

enum { SHIELD_FRAMES = 60 };

void world_pause(World *world, const Assets *assets, Outputs outputs) {
    AnmContext anm;
    Sim sim = world_sim(world, assets, outputs, &anm);
    pause_menu_open(&sim);
}

void world_unpause(World *world) {
    world->pause_menu = (PauseMenu){0};
}

void world_overlook_keys(World *world, Buttons held) {
    world->keys.held = held;
}

void world_end_replay(World *world) {
    world->game.game_over = true;
}

void world_take_over(World *world) {
    world->game.mode.replay = false;
}

static bool shield_would_halt_an_enemy(const Enemies *enemies) {
    SLOT_SET_EACH (slot, enemies->live, ENEMY_CAPACITY) {
        if (enemies->slots[slot].rests_with_player)
            return true;
    }
    return false;
}

void world_sustain_player(World *world) {
    world->stats.lives = MAX_STOCK;
    world->stats.power = MAX_POWER;
    world->stats.time = int_max(world->stats.time, world->stats.time_threshold);
    if (player_in_play(&world->player) && !shield_would_halt_an_enemy(&world->enemies)) {
        world->player.state = PLAYER_INVULNERABLE;
        timer_set(&world->player.state_timer, SHIELD_FRAMES);
    }
}

void world_restart_counters(World *world, const Assets *assets, const GameSetup *setup) {
    Stats *stats = &world->stats;
    Stats before = *stats;
    stats->record_score = setup->high_score;
    stats->record_continues = setup->high_score_continues;
    stage_start_reset_counters(world, assets);
    stats->rank = before.rank;
    stats->time = before.time;
    stats->time_threshold = before.time_threshold;
    world->start_values = setup->start.values;
    practice_start_set_counters(world, &world->start_values);
}
