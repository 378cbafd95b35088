// How shooting and resting move the human-youkai gauge, and the aura at its extremes.
#include <stdlib.h>

#include "sim/player/steps.h"

enum {
    SETTLE_FRAMES = 30, // after a change of focus
    RAMP_KEPT_FRAMES = 4,
    REST_FRAMES = 30,
    FULL_PUSH = 21,
    CENTRE_SNAP = 9,
};

#define RAMP_FRAMES 300.0F
#define FRAMES_PER_PUSH 15.0F

static void push(Sim *sim, int amount) {
    stats_move_gauge(sim, float_to_int((float)amount * sim->tempo->speed), false);
}

static void push_by_shooting(Sim *sim) {
    Player *player = player_of(sim);
    if (player->gauge_delay.current > 0) {
        timer_decrement(&player->gauge_delay, sim->tempo);
        return;
    }
    float frames = timer_value(&player->gauge_ramp);
    int amount = frames > RAMP_FRAMES ? FULL_PUSH : float_to_int(frames / FRAMES_PER_PUSH);
    push(sim, player_focused(player) ? amount : -amount);
    timer_tick(&player->gauge_ramp, sim->tempo);
}

static bool gauge_is_extreme(const Stats *stats) {
    return gauge_is_extremely_human(stats) || gauge_is_extremely_youkai(stats);
}

static void drift_back(Sim *sim) {
    Player *player = player_of(sim);
    Stats *stats = &sim->world->stats;
    if (player->gauge_delay.current >= RAMP_KEPT_FRAMES)
        timer_set(&player->gauge_ramp, 0);
    if (player->gauge_delay.current < REST_FRAMES) {
        timer_tick(&player->gauge_delay, sim->tempo);
    } else if (abs(stats->gauge) <= CENTRE_SNAP) {
        stats->gauge = 0;
    } else {
        int amount = 2;
        if (gauge_leans_human(stats) || gauge_leans_youkai(stats))
            amount = gauge_is_extreme(stats) ? 5 : 3;
        push(sim, stats->gauge > 0 ? -amount : amount);
    }
}

// Quirk: this is part of moving, so a death leaves the aura hanging until she is back.
static void update_aura(Sim *sim) {
    Player *player = player_of(sim);
    bool extreme = gauge_is_extreme(&sim->world->stats);
    if (extreme && !player->shows_gauge_aura)
        effect_spawn_fixed(sim, EFFECT_GAUGE_AURA, player->pos, FIXED_GAUGE_AURA, EFFECT_WHITE);
    else if (extreme)
        effect_fixed(sim, FIXED_GAUGE_AURA)->pos = player->pos;
    else if (player->shows_gauge_aura)
        effect_free(sim, effect_fixed(sim, FIXED_GAUGE_AURA));
    player->shows_gauge_aura = extreme;
}

void player_move_gauge(Sim *sim) {
    const Player *player = player_of(sim);
    if (!sim->world->dialogue.active && player->focus_frames >= SETTLE_FRAMES &&
        !player->bomb.active) {
        if (player_is_shooting(player))
            push_by_shooting(sim);
        else
            drift_back(sim);
    }
    update_aura(sim);
}
