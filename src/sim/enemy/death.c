#include "formats/sound_table.h"
#include "sim/bullet/cancel.h"
#include "sim/ecl/ecl.h"
#include "sim/enemy/familiar.h"
#include "sim/enemy/life.h"
#include "sim/enemy/look.h"
#include "sim/enemy/motion.h"
#include "sim/enemy/spawn.h"
#include "sim/world.h"

enum {
    GAUGE_PER_KILL = 200,
    END_PHASE_RESPITE = 90,
    END_PHASE_BURSTS = 3,
    DEATH_SPARKS = 4,
    DROP_SPARKS = 3,
    CYCLE_DROP_SPARKS = 6,
    KILLS_PER_CYCLE_DROP = 3,
    FIRST_KILL_BONUS = 2000,
    KILL_BONUS_STEP = 30,
};

#define SCATTER_SIZE 128.0F

// 0 is a power item and 1 a point item.
static const uint8_t DROP_CYCLE[] = {0, 0, 1, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 0,
                                     1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 1, 0, 0};

static void spawn_sparks(Sim *sim, const Enemy *enemy, int count) {
    int type = EFFECT_DEATH_SPARK + enemy->look.death_sparks;
    effect_spawn(sim, type, enemy->field_pos, count, EFFECT_WHITE);
}

static float scatter_offset(Sim *sim) {
    return rng_float_range(sim->rng, SCATTER_SIZE) - SCATTER_SIZE / 2.0F;
}

void enemy_scatter_items(Sim *sim, Vec3 center, ItemType type, int32_t count) {
    for (int i = 0; i < int_min(count, ITEM_CAPACITY); i++) {
        Vec3 pos = center;
        pos.x += scatter_offset(sim);
        pos.y += scatter_offset(sim);
        item_spawn(sim, pos, type, ITEM_FALLING);
    }
}

void enemy_drop_items(Sim *sim, Enemy *enemy, ItemState state) {
    Enemies *enemies = &sim->world->enemies;
    Vec3 pos = enemy->field_pos;
    if (enemy->drop >= 0) {
        spawn_sparks(sim, enemy, DROP_SPARKS);
        item_spawn(sim, pos, enemy->drop, state);
    } else if (enemy->drop == DROP_FROM_CYCLE &&
               enemies->drop_count++ % KILLS_PER_CYCLE_DROP == 0) {
        spawn_sparks(sim, enemy, CYCLE_DROP_SPARKS);
        item_spawn(sim, pos, DROP_CYCLE[enemies->drop_cycle], state);
        enemies->drop_cycle = (uint16_t)((enemies->drop_cycle + 1) % COUNT_OF(DROP_CYCLE));
    }
    ItemType power = sim->world->stats.power < MAX_POWER ? ITEM_POWER : ITEM_POINT;
    enemy_scatter_items(sim, pos, power, enemy->power_drops);
    enemy_scatter_items(sim, pos, ITEM_POINT, enemy->point_drops);
    enemy->power_drops = enemy->point_drops = 0;
}

typedef struct KillBonus {
    int32_t next, highest, sum;
} KillBonus;

static void pay_kill_bonus(Sim *sim, Vec3 pos, KillBonus *bonus) {
    item_spawn(sim, pos, ITEM_STAR, ITEM_ATTRACTED);
    popup_score(sim, pos, bonus->next, bonus->next >= bonus->highest ? POPUP_YELLOW : POPUP_WHITE);
    bonus->sum += bonus->next;
    bonus->next = int_min(bonus->next + KILL_BONUS_STEP, bonus->highest);
}

static void pay_for_bullet_like(Sim *sim, Enemy *enemy, KillBonus *bonus) {
    enemy_update_field_pos(enemy);
    pay_kill_bonus(sim, enemy->field_pos, bonus);
    const Trail *trail = &enemy->trail;
    for (int age = 0; trail->flags && age < trail->length; age += TRAIL_SOLID_STEP) {
        Vec2 pos = trail_sample(trail, age).pos;
        pay_kill_bonus(sim, vec2_with_z(pos, 0.0F), bonus);
    }
}

int32_t enemies_kill_all(Sim *sim, int32_t highest_score, int32_t bonus) {
    Enemies *enemies = &sim->world->enemies;
    KillBonus kill_bonus = {.next = FIRST_KILL_BONUS, .highest = highest_score, .sum = bonus};
    SLOT_SET_EACH (slot, enemies->live, ENEMY_CAPACITY) {
        Enemy *enemy = &enemies->slots[slot];
        if (enemy->is_boss || enemy->immortal)
            continue;
        if (enemy->bullet_like)
            pay_for_bullet_like(sim, enemy, &kill_bonus);
        familiar_unlink(enemies, enemy);
        enemy_strike_down(sim, enemy);
    }
    return kill_bonus.sum;
}

void enemies_clear_field_for_bonus(Sim *sim) {
    int32_t bonus = bullets_cancel_for_bonus(sim, ENEMY_BONUS_CAP);
    bonus = enemies_kill_all(sim, ENEMY_BONUS_CAP, bonus);
    if (bonus != 0) {
        stats_add_score(&sim->world->stats, bonus);
        hud_show_bonus(&sim->world->hud, bonus);
    }
}

static void end_phase(Sim *sim, Enemy *enemy) {
    enemy->life = 1;
    enemy->death_mode = DEATH_VANISH;
    enemy->loses_life = enemy->rests_with_player = enemy->bomb_proof = false;
    sim->world->hud.boss_bar.boss_present = false;
    for (int i = 0; i < END_PHASE_BURSTS && enemy->look.death_burst >= 0; i++)
        effect_spawn(sim, enemy->look.death_burst, enemy->field_pos, 1, EFFECT_WHITE);
    enemy_end_aura(sim, enemy);
    enemy_grant_respite(sim, END_PHASE_RESPITE);
}

static void be_defeated(Sim *sim, Enemy *enemy) {
    World *world = sim->world;
    stats_add_score(&world->stats, enemy->score);
    if (enemy->death_mode == DEATH_VANISH) {
        enemy_vacate(&world->enemies, enemy);
        enemy_end_aura(sim, enemy);
    } else {
        enemy->takes_shots = enemy->hurts_on_contact = enemy->loses_life = false;
    }
    if (enemy->is_boss) {
        world->hud.boss_bar.boss_present = false;
        enemy_release_orbit_effects(sim, enemy);
    }
}

static void leave_spoils(Sim *sim, Enemy *enemy, bool by_bomb) {
    enemy_drop_items(sim, enemy, by_bomb ? ITEM_ATTRACTED : ITEM_FALLING);
    if (enemy->is_boss && !sim->world->spell.active)
        enemies_clear_field_for_bonus(sim);
    enemy->life = 0;
}

static void burst(Sim *sim, const Enemy *enemy) {
    const Stats *stats = &sim->world->stats;
    sim_play_sound_at(sim, SOUND_ENEMY_DEATH + enemy->slot % 2, enemy->field_pos.x);
    if (enemy->look.death_burst >= 0) {
        effect_spawn(sim, enemy->look.death_burst, enemy->field_pos, 1, EFFECT_WHITE);
        spawn_sparks(sim, enemy, DEATH_SPARKS);
    }
    if (gauge_is_extremely_human(stats) || gauge_is_extremely_youkai(stats))
        item_spawn(sim, enemy->field_pos, ITEM_TIME, ITEM_ATTRACTED);
}

void enemy_die(Sim *sim, Enemy *enemy, bool by_bomb) {
    World *world = sim->world;
    enemy->has_died = true;
    enemy_clear_limits(enemy);
    ecl_stop_threads(&world->enemies.ecl, &enemy->script);
    if (enemy->master != NO_ENEMY)
        world->enemies.slots[enemy->master].familiar_tally--;
    enemy_dismiss_familiars(sim, enemy, true);
    stats_move_gauge(sim, player_focused(&world->player) ? GAUGE_PER_KILL : -GAUGE_PER_KILL, false);

    if (enemy->death_mode <= DEATH_LINGER)
        be_defeated(sim, enemy);
    if (enemy->death_mode <= DEATH_DROP_ONLY)
        leave_spoils(sim, enemy, by_bomb);
    else if (enemy->death_mode == DEATH_END_PHASE)
        end_phase(sim, enemy);
    if (!enemy->lost_master)
        burst(sim, enemy);

    if (enemy->death_sub >= 0) {
        enemy_forget_phase(sim, enemy);
        ecl_switch_main_sub(sim, enemy, enemy->death_sub);
        enemy->death_sub = NO_SUB;
    }
}
