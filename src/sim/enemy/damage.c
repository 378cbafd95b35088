#include "sim/enemy/damage.h"

#include "sim/enemy/familiar.h"
#include "sim/player/hit_test.h"
#include "sim/world.h"

enum {
    GRAZE_PERIOD = 6,
    CONTACT_DAMAGE = 10,
    MOST_DAMAGE = 70,
    DAMAGE_PER_SCORE_STEP = 5,
    SCORE_STEP = 10,
    CARD_SHOT_DIVISOR = 7,
    ARMOUR_DIVISOR = 9,
};

#define GRAZE_BOX_DIVISOR 0.7F
#define CARD_BOMB_DIVISOR 2.5F
#define SHOT_BOX_DIVISOR 1.7F
#define YUYUKO_SHOT_BOX_DIVISOR 6.5F
#define AIMING_REACH 64.0F

static void touch_player(Sim *sim, Enemy *enemy, Vec2 pos, Vec2 size) {
    Player *player = &sim->world->player;
    if (enemy->bullet_like && enemy_timer_beats(enemy, GRAZE_PERIOD))
        player_test_graze(sim, player, vec2_with_z(pos, 0.0F),
                          vec2_scale(size, 1.0F / GRAZE_BOX_DIVISOR));
    ShotType shot = sim->world->game.mode.shot;
    if (enemy->master != NO_ENEMY && (shot == SHOT_REIMU_YUKARI || shot == SHOT_REIMU))
        return;
    bool touched = player_test_body(sim, player, pos, vec2_scale(size, 1.0F / BODY_BOX_DIVISOR));
    if (touched)
        stats_blame_hit(&sim->world->stats, HIT_BY_ENEMY, enemy->slot);
    if (touched && !enemy->is_boss && !enemy->bullet_like)
        enemy->life -= CONTACT_DAMAGE;
}

static void touch_player_with_trail(Sim *sim, Enemy *enemy) {
    const Trail *trail = &enemy->trail;
    int end = int_min(trail->solid_length, TRAIL_LONGEST);
    for (int age = 1; age < end; age += TRAIL_SOLID_STEP) {
        Vec2 size = enemy->hitbox;
        if (trail->flags & TRAIL_TAPERS) {
            float share = 1.0F / (float)trail->solid_length;
            size = vec2_sub(size, vec2_scale(vec2_scale(size, (float)age), share));
        }
        touch_player(sim, enemy, trail_sample(trail, age).pos, size);
    }
}

static int32_t gather_damage(Sim *sim, Enemy *enemy, bool *by_bomb) {
    const World *world = sim->world;
    int32_t damage = 0;
    bool sheltered = world->spell.active && enemy->master != NO_ENEMY && world->player.bomb.active;
    if (!sheltered)
        damage =
            player_damage_enemy(sim, enemy->field_pos, enemy->hitbox, &enemy->orb_tally, by_bomb);
    if (!(enemy->shot_box.x > 0.0F))
        return damage;

    int32_t extra =
        player_damage_enemy(sim, enemy->field_pos, enemy->shot_box, &enemy->orb_tally, by_bomb);
    if (*by_bomb)
        return damage;
    ShotType shot = world->game.mode.shot;
    bool yuyuko = shot == SHOT_YOUMU_YUYUKO || shot == SHOT_YUYUKO;
    float divisor = yuyuko ? YUYUKO_SHOT_BOX_DIVISOR : SHOT_BOX_DIVISOR;
    return float_to_int((float)damage + (float)extra / divisor);
}

// A bomb that began before the card does nothing to it.
static int32_t damage_during_card(const Spell *spell, const Enemy *enemy, int32_t damage,
                                  bool by_bomb) {
    if (!by_bomb)
        return int_max(damage / CARD_SHOT_DIVISOR, 1);
    if (!spell->bomb_started || enemy->master != NO_ENEMY)
        return 0;
    return int_max(float_to_int((float)damage / CARD_BOMB_DIVISOR), 1);
}

int32_t enemy_damage_through_armour(const Enemy *enemy, int32_t damage) {
    if (enemy->armour.current <= 0)
        return damage;
    return enemy->is_boss ? damage / ARMOUR_DIVISOR : 0;
}

static void take_damage(Sim *sim, Enemy *enemy, int32_t damage, bool by_bomb) {
    World *world = sim->world;
    damage = int_min(damage, MOST_DAMAGE);
    stats_add_score(&world->stats, damage / DAMAGE_PER_SCORE_STEP * SCORE_STEP);
    if (!enemy->loses_life)
        return;
    if (world->spell.active)
        damage = damage_during_card(&world->spell, enemy, damage, by_bomb);
    damage = enemy_damage_through_armour(enemy, damage);
    enemy->life -= damage;
    enemy->last_damage = damage;
    familiar_share_damage(sim, enemy, damage);
}

// Homing shots go for the boss most nearly above the player, or else the lowest enemy.
static void offer_for_homing(Player *player, const Enemy *enemy) {
    if (enemy->is_boss) {
        float aside = fabsf(enemy->field_pos.x - player->pos.x);
        if (!player->homing_on_boss || aside < fabsf(player->homing_target.x - player->pos.x))
            player->homing_target = enemy->field_pos;
        player->homing_on_boss = true;
    } else if (!player->homing_on_boss && player->homing_target.y < enemy->field_pos.y) {
        player->homing_target = enemy->field_pos;
    }
}

// Options aim at the highest enemy in the player's column.
static void offer_for_aiming(World *world, const Enemy *enemy) {
    Player *player = &world->player;
    if (enemy->master != NO_ENEMY || !(fabsf(enemy->field_pos.x - player->pos.x) < AIMING_REACH))
        return;
    const Enemy *aimed = enemy_at(&world->enemies, player->aimed_enemy);
    if (!aimed || aimed->pos.y > enemy->field_pos.y)
        player->aimed_enemy = enemy->slot;
}

EnemyHit enemy_collide(Sim *sim, Enemy *enemy) {
    World *world = sim->world;
    bool bombing = world->player.bomb.active;
    EnemyHit hit = {.by_bomb = bombing};
    if (enemy->hidden || enemy->phased_out || (enemy->bomb_proof && bombing))
        return hit;

    if (enemy->hurts_on_contact) {
        touch_player(sim, enemy, vec3_xy(enemy->field_pos), enemy->hitbox);
        if (enemy->trail.flags)
            touch_player_with_trail(sim, enemy);
    }
    enemy->last_damage = 0;
    if (!enemy->takes_shots)
        return hit;
    int32_t damage = gather_damage(sim, enemy, &hit.by_bomb);
    hit.landed = damage > 0;
    if (hit.landed)
        take_damage(sim, enemy, damage, hit.by_bomb);
    offer_for_homing(&world->player, enemy);
    offer_for_aiming(world, enemy);
    return hit;
}
