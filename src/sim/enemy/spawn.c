#include "sim/enemy/spawn.h"

#include "formats/sound_table.h"
#include "sim/ecl/ecl.h"
#include "sim/enemy/life.h"
#include "sim/enemy/look.h"
#include "sim/world.h"

enum { DEFAULT_SCORE = 100 };

#define DEFAULT_HITBOX 24.0F
#define DEFAULT_HOLD_FIRE_RADIUS 32.0F
#define DEFAULT_RANK_SPEED 0.15F

void enemy_reset_gun(Enemy *enemy) {
    enemy->gun.pattern =
        (BulletPattern){.fire_sound = SOUND_BULLET_0, .command_sound = SOUND_TWINKLE_0};
    enemy->gun.autofire_interval = 0;
}

static void set_defaults(World *world, Enemy *enemy, int slot) {
    memset(enemy, 0, sizeof *enemy);
    enemy->slot = (int16_t)slot;
    enemy->takes_shots = enemy->hurts_on_contact = enemy->loses_life = true;
    enemy->master = enemy->previous_familiar = enemy->next_familiar = NO_ENEMY;
    enemy->life = 1;
    enemy->score = DEFAULT_SCORE;
    enemy->familiar_tally = world->enemies.first_familiar_tally;
    world->enemies.first_familiar_tally = 0;
    enemy->orb_tally = world->player.time_orb_step;
    enemy->hitbox = (Vec2){DEFAULT_HITBOX, DEFAULT_HITBOX};
    enemy->death_sub = NO_SUB;
    timer_set(&enemy->timer, 0);
    enemy_clear_limits(enemy);

    enemy_reset_gun(enemy);
    enemy_forget_lasers(enemy);
    timer_set(&enemy->gun.autofire_timer, 0);
    enemy->gun.hold_fire_squared = DEFAULT_HOLD_FIRE_RADIUS * DEFAULT_HOLD_FIRE_RADIUS;
    enemy->gun.rank_influence = (RankInfluence){.speed = {-DEFAULT_RANK_SPEED, DEFAULT_RANK_SPEED}};

    enemy->look.aura = NO_AURA;
    for (int pose = POSE_IDLE; pose <= POSE_RIGHT; pose++)
        enemy->look.pose_scripts[pose] = -1;
}

// Quirk: only a script's spawn overrules the life that the new enemy's first frame has set.
static void finish_spawn(Enemy *enemy, const EnemySpawn *order) {
    enemy->look.color = enemy->look.vm.color;
    enemy->drop = ((order->drop & 0xFF) ^ 0x80) - 0x80;
    if (order->locals && order->life >= 0)
        enemy->life = order->life;
    if (order->score >= 0)
        enemy->score = order->score;
    enemy->max_life = enemy->phase_life = enemy->life;
}

Enemy *enemy_spawn(Sim *sim, const EnemySpawn *order) {
    Enemies *enemies = &sim->world->enemies;
    int slot = slot_set_next_free(enemies->live, ENEMY_CAPACITY, 0);
    if (slot == ENEMY_CAPACITY)
        return NULL;
    Enemy *enemy = &enemies->slots[slot];
    // A script can make a dead boss call a sub, which takes from the pools again.
    if (slot < enemies->slots_used)
        ecl_script_release(&enemies->ecl, &enemy->script);
    enemies->slots_used = (int16_t)int_max(enemies->slots_used, slot + 1);

    slot_set_add(enemies->live, slot);
    set_defaults(sim->world, enemy, slot);
    ecl_script_init(&enemies->ecl, &enemy->script, slot);
    enemy->pos = order->pos;
    enemy->motion.mirrored = order->mirrored;
    if (order->life >= 0)
        enemy->life = order->life;
    if (order->locals)
        ecl_main_context(&enemies->ecl, &enemy->script)->locals = *order->locals;
    ecl_switch_main_sub(sim, enemy, order->sub);

    if (!ecl_run(sim, enemy)) {
        enemy_vacate(enemies, enemy);
        return NULL;
    }
    finish_spawn(enemy, order);
    return enemy;
}

void enemy_vacate(Enemies *enemies, Enemy *enemy) {
    slot_set_remove(enemies->live, enemy->slot);
    ecl_script_release(&enemies->ecl, &enemy->script);
}

void enemy_become_boss(Sim *sim, Enemy *enemy, int boss_slot) {
    World *world = sim->world;
    world->enemies.bosses[boss_slot] = enemy->slot;
    if (boss_slot == 0) {
        world->hud.boss_bar.boss_present = true;
        world->hud.boss_bar.life = 1.0F;
    }
    enemy->is_boss = true;
    enemy->boss_slot = (uint8_t)boss_slot;
    enemy->gun.hold_fire_squared = 0.0F;
    boss_marker_show(sim, boss_slot);
}

void enemy_stop_being_boss(Sim *sim, Enemy *enemy) {
    if (enemy->boss_slot < BOSS_MARKER_COUNT)
        sim->world->hud.boss_bar.boss_present = false;
    sim->world->enemies.bosses[enemy->boss_slot] = NO_ENEMY;
    enemy->is_boss = false;
    boss_marker_hide(sim, enemy->boss_slot);
}

void enemy_remove(Sim *sim, Enemy *enemy) {
    World *world = sim->world;
    enemy_vacate(&world->enemies, enemy);
    enemy_dismiss_familiars(sim, enemy, false);
    if (enemy->is_boss)
        enemy_stop_being_boss(sim, enemy);
    enemy_release_orbit_effects(sim, enemy);
    enemy_end_aura(sim, enemy);
    enemy_clear_limits(enemy);
    if (world->player.aimed_enemy == enemy->slot)
        world->player.aimed_enemy = PLAYER_AIMS_AT_NOTHING;
}

bool enemies_any_boss(const Enemies *enemies) {
    for (int i = 0; i < BOSS_SLOT_COUNT; i++)
        if (enemies->bosses[i] != NO_ENEMY)
            return true;
    return false;
}
