#include "sim/enemy/familiar.h"

#include "formats/sound_table.h"
#include "sim/enemy/damage.h"
#include "sim/enemy/life.h"
#include "sim/enemy/look.h"
#include "sim/enemy/motion.h"
#include "sim/world.h"

enum { SPARKLE_PERIOD = 2, GAUGE_SHARE_LOST = 12, GAUGE_DELAY = 30, GAUGE_LOCK = 50 };
enum { FAMILIAR_CANCEL_FRAMES = 8, MASTER_CANCEL_FRAMES = 16, ORBS_PER_TALLY = 2 };

#define PHASE_OUT_COLOR 0x80303080U
#define PHASE_IN_COLOR 0x80803030U
#define TALLY_COLOR 0xFFF0F00FU
#define CANCEL_RADIUS 32.0F
#define MASTER_ORB_REACH 128.0F

int enemy_count_familiars(const Enemies *enemies, const Enemy *enemy) {
    int count = 0;
    if (enemy->master == NO_ENEMY)
        FAMILIARS_EACH (slot, enemies, enemy)
            count++;
    return count;
}

// Quirk: a familiar's own familiar goes straight after it, and cuts off the rest of the list.
Enemy *familiar_list_end(Enemies *enemies, Enemy *master) {
    Enemy *end = master;
    if (master->master == NO_ENEMY)
        FAMILIARS_EACH (slot, enemies, master)
            end = &enemies->slots[slot];
    return end;
}

static void set_phase(Enemy *familiar, bool phased_out) {
    familiar->phased_out = phased_out;
    familiar->look.layer = phased_out ? 0 : ENEMY_FIRST_UPPER_LAYER;
}

void familiar_bind(Sim *sim, Enemy *familiar, Enemy *master, Enemy *list_end, bool attached) {
    familiar->is_familiar = true;
    familiar->hurts_on_contact = false;
    set_phase(familiar, sim->world->player.is_youkai);
    if (attached) {
        familiar->attached = true;
        familiar->anchor = master->pos;
        enemy_update_field_pos(familiar);
    }
    if (familiar->look.aura == NO_AURA) {
        enemy_start_aura(sim, familiar, 0, attached ? familiar->field_pos : familiar->pos);
        enemy_redden_aura(sim, familiar, false);
    }
    familiar->master = master->slot;
    familiar->previous_familiar = list_end->slot;
    list_end->next_familiar = familiar->slot;
    master->familiar_tally++;
}

static void forget_links(Enemy *enemy) {
    enemy->master = enemy->previous_familiar = enemy->next_familiar = NO_ENEMY;
}

void familiar_unlink(Enemies *enemies, Enemy *enemy) {
    if (enemy->master != NO_ENEMY) {
        Enemy *previous = enemy_at(enemies, enemy->previous_familiar);
        Enemy *next = enemy_at(enemies, enemy->next_familiar);
        if (previous)
            previous->next_familiar = enemy->next_familiar;
        if (next)
            next->previous_familiar = enemy->previous_familiar;
    }
    forget_links(enemy);
}

void familiar_follow_player(Sim *sim, Enemy *familiar) {
    bool youkai = sim->world->player.is_youkai;
    bool was_solid = !familiar->phased_out;
    if (youkai != familiar->phased_out) {
        effect_spawn(sim, youkai ? EFFECT_FAMILIAR_HIDE : EFFECT_FAMILIAR_SHOW, familiar->field_pos,
                     1, youkai ? PHASE_OUT_COLOR : PHASE_IN_COLOR);
        enemy_match_aura_to_player(sim, familiar);
        sim_play_sound(sim, youkai ? SOUND_FAMILIAR_HIDE : SOUND_FAMILIAR_SHOW);
        set_phase(familiar, youkai);
    }
    if (was_solid && familiar->look.sparkles && enemy_timer_beats(familiar, SPARKLE_PERIOD))
        effect_spawn(sim, EFFECT_FAMILIAR_SPARKLE, familiar->field_pos, 1, EFFECT_WHITE);
    familiar->form_mask = youkai ? ECL_MASK_YOUKAI : ECL_MASK_HUMAN;
}

void familiar_share_damage(Sim *sim, const Enemy *familiar, int32_t damage) {
    Enemy *master = enemy_at(&sim->world->enemies, familiar->master);
    if (!master || sim->world->player.bomb.active)
        return;
    int32_t share = enemy_damage_through_armour(master, damage / 2);
    if (share == 0)
        return;
    int next = enemy_highest_threshold(master);
    master->life = int_max(master->life - share, next < 0 ? 0 : master->thresholds[next]);
}

static void scatter_orbs(Sim *sim, Vec3 center, int count, float reach, ItemState state) {
    for (int i = 0; i < count; i++) {
        float distance = rng_float_range(sim->rng, reach);
        float angle = rng_signed_range(sim->rng, PI);
        Vec3 offset = vec2_with_z(vec2_from_polar(angle, distance), 0.0F);
        item_spawn(sim, vec3_add(offset, center), ITEM_TIME, state);
    }
}

static int orbs_for_each(ShotType shot, int familiars) {
    if (shot_is_solo_human(shot))
        return int_min(6 * familiars + 16, 40);
    return int_min(2 * familiars + (shot_is_solo_youkai(shot) ? 6 : 10), 26);
}

static uint32_t chain_color(int familiars) {
    if (familiars < 6)
        return familiars < 2 ? 0xFFFFFFFFU : 0xFFFFFFD0U;
    return familiars < 10 ? 0xFFFFFFB0U : 0xFFFFFF80U;
}

typedef struct ChainReward {
    int familiars; // as the reward counts them
    int paid;
    uint32_t color;
    int cancel_item;
} ChainReward;

static void reward_chained_familiar(Sim *sim, Enemy *familiar, ChainReward *reward) {
    World *world = sim->world;
    int orbs = orbs_for_each(world->game.mode.shot, reward->familiars);
    // Quirk: a bomb's penalty is taken anew for each familiar, so it compounds.
    if (world->player.bomb.active)
        reward->familiars /= 3;
    popup_large(sim, familiar->field_pos, reward->familiars, reward->color, 1.0F);
    enemy_update_field_pos(familiar);
    Vec3 pos = familiar->field_pos;
    cancel_circle(sim, vec3_xy(pos), CANCEL_RADIUS, 2.0F, FAMILIAR_CANCEL_FRAMES,
                  reward->cancel_item);
    scatter_orbs(sim, pos, orbs, (float)orbs * 2.0F, ITEM_RISING);
    if (!enemies_any_boss(&world->enemies) || world->spell.active) {
        familiar->drop = ITEM_SMALL_POINT;
        enemy_drop_items(sim, familiar, ITEM_FALLING);
    }
    sim_play_sound_at(sim, SOUND_ENEMY_DEATH + reward->paid++ % 2, pos.x);
}

static void reward_master(Sim *sim, const Enemy *master) {
    Vec3 pos = master->field_pos;
    popup_large(sim, pos, master->familiar_tally, TALLY_COLOR, 2.0F);
    scatter_orbs(sim, pos, ORBS_PER_TALLY * master->familiar_tally, MASTER_ORB_REACH,
                 ITEM_ATTRACTED);
    cancel_circle(sim, vec3_xy(pos), CANCEL_RADIUS, 1.0F, MASTER_CANCEL_FRAMES, ITEM_TIME);
    timer_set(&sim->world->player.gauge_lock, 0);
}

static void forfeit_drops(Enemy *enemy) {
    enemy->drop = DROP_NOTHING;
    enemy->point_drops = enemy->power_drops = 0;
}

static void reward_lone_familiar(Sim *sim, Enemy *familiar) {
    Player *player = &sim->world->player;
    stats_move_gauge(sim, -sim->world->stats.gauge / GAUGE_SHARE_LOST, false);
    timer_set(&player->gauge_ramp, 0);
    timer_set(&player->gauge_delay, GAUGE_DELAY);
    timer_set(&player->gauge_lock, GAUGE_LOCK);
    enemy_update_field_pos(familiar);
    popup_large(sim, familiar->field_pos, 1, POPUP_WHITE, 1.0F);
    item_spawn(sim, familiar->field_pos, ITEM_TIME, ITEM_ATTRACTED);
    forfeit_drops(familiar);
}

static void doom_familiars(Sim *sim, Enemy *master, int count, bool rewarded) {
    Enemies *enemies = &sim->world->enemies;
    ChainReward reward = {.familiars = count,
                          .color = chain_color(count),
                          .cancel_item = master->is_boss ? ITEM_TIME : ITEM_TIME_PAIR};
    for (Enemy *familiar = enemy_at(enemies, master->next_familiar); familiar;) {
        Enemy *next = enemy_at(enemies, familiar->next_familiar);
        if (familiar->attached)
            familiar->anchor = master->pos;
        familiar->lost_master = true;
        forget_links(familiar);
        if (rewarded)
            reward_chained_familiar(sim, familiar, &reward);
        forfeit_drops(familiar);
        familiar = next;
    }
    if (rewarded)
        reward_master(sim, master);
}

void enemy_dismiss_familiars(Sim *sim, Enemy *enemy, bool reward) {
    int count = enemy_count_familiars(&sim->world->enemies, enemy);
    if (count > 0)
        doom_familiars(sim, enemy, count, reward);
    if (enemy->master != NO_ENEMY && reward)
        reward_lone_familiar(sim, enemy);
    familiar_unlink(&sim->world->enemies, enemy);
}
