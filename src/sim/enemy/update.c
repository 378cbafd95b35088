// The order of things in an enemy's frame.
#include "sim/ecl/ecl.h"
#include "sim/enemy/damage.h"
#include "sim/enemy/familiar.h"
#include "sim/enemy/life.h"
#include "sim/enemy/look.h"
#include "sim/enemy/motion.h"
#include "sim/enemy/spawn.h"
#include "sim/flow/aids.h"
#include "sim/world.h"

enum {
    DROP_COUNT_STARTS = 3,
    DROP_CYCLE_STARTS = 8,
    HUMAN_RATE_FROM_FRAME = 16,
    RANK_PERIOD = 2400,
    RANK_PERIOD_PER_LIFE = 240,
    RANK_STEP = 100,
    MOST_PHASES_IN_A_FRAME = 16,
};

#define HIDDEN_MARKER_X (-999.0F)

void enemies_begin_stage(Sim *sim) {
    Enemies *enemies = &sim->world->enemies;
    memset(enemies, 0, sizeof *enemies);
    for (int i = 0; i < BOSS_SLOT_COUNT; i++)
        enemies->bosses[i] = NO_ENEMY;
    enemies->difficulty_mask = game_difficulty_mask(&sim->world->game);
    enemies->drop_count = rng_range16(sim->rng, DROP_COUNT_STARTS);
    enemies->drop_cycle = rng_range16(sim->rng, DROP_CYCLE_STARTS);
    timelines_begin_stage(sim);
}

static bool sprite_touches_field(const Enemy *enemy, Vec2 pos) {
    return field_touches(pos.x, pos.y, enemy->look.vm.size.x, enemy->look.vm.size.y);
}

// Quirk: an enemy without a sprite is hidden from then on, and so never counts as having come in.
static bool has_left_field(Enemy *enemy) {
    enemy->hidden |= !enemy->look.vm.has_sprite;
    bool inside = sprite_touches_field(enemy, vec3_xy(enemy->field_pos));
    if (!enemy->has_been_on_screen) {
        enemy->has_been_on_screen = inside && !enemy->hidden;
        return false;
    }
    if (inside || enemy->stays_off_screen)
        return false;
    const Trail *trail = &enemy->trail;
    return !trail->flags ||
           !sprite_touches_field(enemy, trail_sample(trail, trail->length - 1).pos);
}

// False when the enemy is to be removed. A new phase repeats the step, movement included.
static bool act(Sim *sim, Enemy *enemy) {
    Enemies *enemies = &sim->world->enemies;
    for (int phase = 0; phase < MOST_PHASES_IN_A_FRAME; phase++) {
        if (!ecl_run(sim, enemy))
            return false;
        enemy_move(enemies, enemy, sim->tempo);
        enemy_move_aura(sim, enemy);
        if (enemy->trail.flags)
            trail_record(&enemy->trail,
                         (TrailSample){vec3_xy(enemy->field_pos), enemy->motion.angle});
        if (has_left_field(enemy))
            return false;
        if (!enemy_change_phase(sim, enemy))
            return true;
    }
    ecl_enemy_fault(sim, enemy, "phases follow each other without end");
    return false;
}

static void report_boss(Sim *sim, const Enemy *boss) {
    World *world = sim->world;
    if (boss->boss_slot == 0 && !world->dialogue.active)
        world->hud.boss_bar.life = (float)boss->life / (float)boss->max_life;
    int mode = boss->look.vm.use_color2 ? MARKER_HIT : MARKER_PLAIN;
    if (boss->look.warning > 0)
        mode = MARKER_WARNING + boss->look.warning - 1;
    float x = boss->hidden ? HIDDEN_MARKER_X : boss->field_pos.x + FIELD_LEFT;
    boss_marker_update(sim, boss->boss_slot, x, mode);
}

// Also for an enemy that has just died.
static void finish_frame(Sim *sim, Enemy *enemy, bool was_hit) {
    Enemies *enemies = &sim->world->enemies;
    enemy_show_hit(sim, enemy, was_hit);
    if (enemy->is_boss)
        report_boss(sim, enemy);
    enemy_update_orbit_effects(sim, enemy);
    int32_t timer_before = enemy->timer.current;
    if (!sim->world->game.time_stopped)
        timer_tick(&enemy->timer, sim->tempo);
    aids_move_time_limit(sim->world, enemy, enemy->timer.current - timer_before);
    if (enemy->armour.current > 0)
        timer_decrement(&enemy->armour, sim->tempo);
    if (!enemy->hidden && enemy_is_alive(enemies, enemy->slot))
        slot_set_add(enemies->drawn[enemy->look.layer], enemy->slot);
}

static bool is_held(const Enemy *enemy, const Player *player) {
    bool player_busy = player->bomb.active || player->state != PLAYER_NORMAL;
    return enemy->halted || (enemy->rests_with_player && player_busy);
}

static void update_enemy(Sim *sim, Enemy *enemy) {
    EnemyHit hit = {0};
    if (enemy->lost_master) {
        enemy_update_field_pos(enemy);
        enemy->field_pos.z = 0.0F;
        enemy_die(sim, enemy, false);
    } else if (is_held(enemy, &sim->world->player)) {
        int32_t timer_before = enemy->timer.current;
        timer_decrement(&enemy->timer, sim->tempo); // to make up for the tick to come
        aids_move_time_limit(sim->world, enemy, enemy->timer.current - timer_before);
    } else {
        if (enemy->is_familiar)
            familiar_follow_player(sim, enemy);
        if (!act(sim, enemy)) {
            enemy_remove(sim, enemy);
            return;
        }
        enemy_animate(sim, enemy);
        hit = enemy_collide(sim, enemy);
        if (enemy->life > 0)
            enemy->has_died = false;
        else if (!enemy->has_died && !enemy->immortal)
            enemy_die(sim, enemy, hit.by_bomb);
    }
    finish_frame(sim, enemy, hit.landed);
}

static void update_each_enemy(Sim *sim) {
    Enemies *enemies = &sim->world->enemies;
    Player *player = &sim->world->player;
    for (int from = 0; from < ENEMY_CAPACITY;) {
        int slot = slot_set_next(enemies->live, ENEMY_CAPACITY, from);
        // The player lets go of a dead target only when its turn comes.
        if (player->aimed_enemy >= from && player->aimed_enemy < slot)
            player->aimed_enemy = PLAYER_AIMS_AT_NOTHING;
        if (slot < ENEMY_CAPACITY)
            update_enemy(sim, &enemies->slots[slot]);
        from = slot + 1;
    }
}

static void count_play_frame(World *world) {
    world->stats.play_frames++;
    if (world->enemies.clock.current < HUMAN_RATE_FROM_FRAME)
        return;
    world->stats.human_rate_total++;
    world->stats.human_rate_frames += !player_focused(&world->player);
}

// Rank rises with time, the faster the more lives are left.
static void raise_rank_on_time(World *world) {
    const Timer *clock = &world->enemies.clock;
    int period = RANK_PERIOD - world->stats.lives * RANK_PERIOD_PER_LIFE;
    if (period != 0 && timer_advanced(clock) && clock->current % period == 0)
        stats_raise_rank(&world->stats, RANK_STEP);
}

// In a last stage's Last Spell the whole field soaks up the shots still in flight.
static void absorb_shots(Sim *sim) {
    Enemy *boss = enemy_boss(&sim->world->enemies, 0);
    Vec2 field = {FIELD_WIDTH, FIELD_HEIGHT};
    if (boss)
        player_damage_enemy(sim, vec2_with_z(vec2_scale(field, 0.5F), 0.0F), field,
                            &boss->orb_tally, NULL);
}

void enemies_update(Sim *sim) {
    World *world = sim->world;
    if (!world->dialogue.active)
        count_play_frame(world);
    if (world->game.death_freeze)
        return;
    if (world->game.final_spell)
        absorb_shots(sim);
    if (!world->dialogue.active)
        raise_rank_on_time(world);
    memset(world->enemies.drawn, 0, sizeof world->enemies.drawn);
    timelines_update(sim);
    update_each_enemy(sim);
    timer_tick(&world->enemies.clock, sim->tempo);
}
