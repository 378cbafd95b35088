#include "sim/bullet/cancel.h"
#include "sim/ecl/ecl.h"
#include "sim/enemy/life.h"
#include "sim/enemy/spawn.h"
#include "sim/world.h"

enum { PHASE_RESPITE = 70, FRAMES_PER_SECOND = 60, WARNING_LEVELS = 3 };

// The life left at which each level of warning begins, outside a card and in one.
typedef int32_t WarningTable[2][WARNING_LEVELS];
static const WarningTable BEFORE_THRESHOLD = {{2200, 1500, 500}, {300, 200, 120}};
static const WarningTable BEFORE_BOSS_DEATH = {{2400, 1600, 600}, {400, 300, 120}};
static const WarningTable BEFORE_DEATH = {{50, 50, 50}, {10, 10, 10}};

static uint8_t warning_level(const Enemy *enemy, bool in_card) {
    const int32_t *limits = enemy->is_boss ? BEFORE_BOSS_DEATH[in_card] : BEFORE_DEATH[in_card];
    int32_t life_left = enemy->life;
    for (int i = 0; i < ENEMY_THRESHOLD_COUNT; i++) {
        if (enemy->thresholds[i] >= 0) {
            limits = BEFORE_THRESHOLD[in_card];
            life_left = int_min(life_left, enemy->life - enemy->thresholds[i]);
        }
    }
    uint8_t level = 0;
    while (level < WARNING_LEVELS && life_left < limits[level])
        level++;
    return level;
}

int enemy_highest_threshold(const Enemy *enemy) {
    int highest = -1;
    for (int i = 0; i < ENEMY_THRESHOLD_COUNT; i++)
        if (enemy->thresholds[i] > (highest < 0 ? 0 : enemy->thresholds[highest]))
            highest = i;
    return highest;
}

void enemy_clear_limits(Enemy *enemy) {
    enemy->timeout = NO_LIMIT;
    for (int i = 0; i < ENEMY_THRESHOLD_COUNT; i++)
        enemy->thresholds[i] = NO_LIMIT;
}

void enemy_grant_respite(Sim *sim, int frames) {
    Player *player = &sim->world->player;
    if (player->state == PLAYER_NORMAL) {
        player->state = PLAYER_INVULNERABLE;
        timer_set(&player->state_timer, frames);
    }
}

// Quirk: the main script's own depth is not reset, so the old phase's calls stay on its stack.
void enemy_forget_phase(Sim *sim, Enemy *enemy) {
    ecl_stop_threads(&sim->world->enemies.ecl, &enemy->script);
    enemy->script.working_depth = 0;
    enemy_reset_rank_influence(enemy);
    enemy_reset_gun(enemy);
}

void enemy_strike_down(Sim *sim, Enemy *enemy) {
    enemy->life = 0;
    ecl_switch_main_sub(sim, enemy, enemy->death_sub);
    enemy->death_sub = NO_SUB;
}

// Quirk: an enemy that is no boss strikes itself down with the rest.
static void begin_phase(Sim *sim, Enemy *enemy, int sub, bool earned) {
    Enemies *enemies = &sim->world->enemies;
    ecl_switch_main_sub(sim, enemy, sub);
    enemy->timeout = NO_LIMIT;
    enemy_forget_phase(sim, enemy);
    enemy_dismiss_familiars(sim, enemy, earned);
    SLOT_SET_EACH (slot, enemies->live, ENEMY_CAPACITY)
        if (!enemies->slots[slot].is_boss)
            enemy_strike_down(sim, &enemies->slots[slot]);
    if (enemy->is_boss)
        enemy_grant_respite(sim, PHASE_RESPITE);
}

static void settle_on_threshold(Enemy *enemy, int index) {
    enemy->life = enemy->phase_life = enemy->thresholds[index];
    enemy->thresholds[index] = NO_LIMIT;
}

static bool pass_threshold(Sim *sim, Enemy *enemy) {
    for (int i = 0; i < ENEMY_THRESHOLD_COUNT; i++) {
        if (enemy->thresholds[i] >= 0 && enemy->life < enemy->thresholds[i]) {
            settle_on_threshold(enemy, i);
            begin_phase(sim, enemy, enemy->threshold_subs[i], true);
            return true;
        }
    }
    return false;
}

static bool pass_timeout(Sim *sim, Enemy *enemy) {
    World *world = sim->world;
    if (enemy->timeout < 0)
        return false;
    if (enemy->is_boss && enemy->boss_slot == 0)
        world->hud.boss_bar.seconds = (enemy->timeout - enemy->timer.current) / FRAMES_PER_SECOND;
    if (enemy->timer.current < enemy->timeout)
        return false;

    int skipped = enemy_highest_threshold(enemy);
    if (skipped >= 0)
        settle_on_threshold(enemy, skipped);
    timer_set(&enemy->timer, 0);
    if (!enemy->survival_card) {
        spell_time_out(&world->spell);
        bullets_cancel_quietly(sim);
    }
    int sub = enemy->timeout_sub;
    enemy->timeout_sub = enemy->death_sub;
    begin_phase(sim, enemy, sub, false);
    return true;
}

bool enemy_change_phase(Sim *sim, Enemy *enemy) {
    if (pass_threshold(sim, enemy) || pass_timeout(sim, enemy))
        return true;
    enemy->look.warning = warning_level(enemy, sim->world->spell.active);
    return false;
}
