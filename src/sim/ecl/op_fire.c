// Instructions that fire and cancel bullets.
#include "sim/assets.h"
#include "sim/bullet/cancel.h"
#include "sim/ecl/vm.h"

// The words of a fire instruction, after the one that holds its type and colour.
enum { COUNT = 1, LAYERS, SPEED, LAST_SPEED, ANGLE, SPREAD, FLAGS };
enum { TYPE_HALF, COLOR_HALF };
enum { ONLY_PHASED_OUT = 0x8000, NEVER_PHASED_OUT = 0x10000 };
enum { FULL_RANK = 32, AUTOFIRE_RANK_SHARE = 5 };

#define SLOWEST_RANKED_SPEED 0.3F

static int32_t ranked_int(const Ecl *ecl, int32_t low, int32_t high) {
    return low + (high - low) * ecl->world->stats.rank / FULL_RANK;
}

static int16_t ranked_count(const Ecl *ecl, int16_t count, const int16_t influence[2]) {
    return (int16_t)int_max((int16_t)(count + ranked_int(ecl, influence[0], influence[1])), 1);
}

static float at_least_slowest(float speed) {
    return speed < SLOWEST_RANKED_SPEED ? SLOWEST_RANKED_SPEED : speed;
}

static void apply_rank(const Ecl *ecl, BulletPattern *pattern) {
    const RankInfluence *influence = &ecl->enemy->gun.rank_influence;
    pattern->count = ranked_count(ecl, pattern->count, influence->count);
    pattern->layers = ranked_count(ecl, pattern->layers, influence->layers);
    float span = influence->speed[1] - influence->speed[0];
    float faster = influence->speed[0] + (float)ecl->world->stats.rank * span / FULL_RANK;
    if (pattern->speed != 0.0F)
        pattern->speed = at_least_slowest(pattern->speed + faster);
    pattern->last_speed = at_least_slowest(pattern->last_speed + faster / 2.0F);
}

static bool holds_fire(const Ecl *ecl, uint32_t flags) {
    const Enemy *enemy = ecl->enemy;
    if (flags & (enemy->phased_out ? NEVER_PHASED_OUT : ONLY_PHASED_OUT))
        return true;
    Vec2 way = vec3_xy(vec3_sub(enemy->field_pos, ecl->world->player.pos));
    return way.x * way.x + way.y * way.y < enemy->gun.hold_fire_squared;
}

// Fire that is held reads no operand, and so draws no random number.
static void fire_now(Ecl *ecl) {
    Enemy *enemy = ecl->enemy;
    BulletPattern *pattern = &enemy->gun.pattern;
    uint32_t flags = (uint32_t)ecl_raw(ecl, FLAGS).i;
    if (holds_fire(ecl, flags))
        return;
    pattern->pos = enemy_muzzle(enemy, enemy->field_pos);
    pattern->aim = ecl->instruction.opcode - ECL_OP_FIRE_FAN_AIMED;
    pattern->flags = flags;
    pattern->type = (int16_t)ecl_packed_half(ecl, TYPE_HALF);
    pattern->count = (int16_t)ecl_packed_int(ecl, COUNT);
    pattern->layers = (int16_t)ecl_packed_int(ecl, LAYERS);
    pattern->angle = ecl_packed_float(ecl, ANGLE);
    pattern->speed = ecl_packed_float(ecl, SPEED);
    pattern->spread = ecl_packed_float(ecl, SPREAD);
    pattern->last_speed = ecl_packed_float(ecl, LAST_SPEED);
    pattern->color = (int16_t)ecl_packed_half(ecl, COLOR_HALF);
    if (!ecl->world->spell.active)
        apply_rank(ecl, pattern);
    bullet_fire(ecl->sim, pattern);
}

static void fire(Ecl *ecl) {
    if (ecl->enemy->life <= 0)
        return;
    if (ecl->enemy->gun.storing)
        ecl->enemy->gun.stored_instruction = ecl->offset;
    else
        fire_now(ecl);
}

// Quirk: with nothing stored, it fires an instruction made of zeros.
void ecl_run_autofire(Ecl *ecl) {
    EnemyGun *gun = &ecl->enemy->gun;
    timer_tick(&gun->autofire_timer, ecl->sim->tempo);
    if (gun->autofire_timer.current < gun->autofire_interval)
        return;
    ecl->offset = gun->stored_instruction;
    if (ecl->offset != ECL_STOPPED)
        ecl_instruction_at(ecl->sim->assets->ecl.bytes, ecl->offset, &ecl->instruction);
    fire_now(ecl);
    timer_set(&gun->autofire_timer, 0);
}

static void start_autofire(Ecl *ecl, bool staggered) {
    EnemyGun *gun = &ecl->enemy->gun;
    gun->autofire_interval = ecl_int(ecl, 0);
    if (gun->autofire_interval == 0)
        return;
    int32_t leeway = gun->autofire_interval / AUTOFIRE_RANK_SHARE;
    gun->autofire_interval += ranked_int(ecl, leeway, -leeway);
    uint32_t start = staggered ? rng_range(ecl->sim->rng, (uint32_t)gun->autofire_interval) : 0;
    timer_set(&gun->autofire_timer, (int32_t)start);
}

INSTRUCTION(FIRE_FAN_AIMED) {
    fire(ecl);
}

INSTRUCTION(FIRE_FAN) {
    fire(ecl);
}

INSTRUCTION(FIRE_RING_AIMED) {
    fire(ecl);
}

INSTRUCTION(FIRE_RING) {
    fire(ecl);
}

INSTRUCTION(FIRE_OFFSET_RING_AIMED) {
    fire(ecl);
}

INSTRUCTION(FIRE_OFFSET_RING) {
    fire(ecl);
}

INSTRUCTION(FIRE_RANDOM_ANGLE) {
    fire(ecl);
}

INSTRUCTION(FIRE_RANDOM_SPEED) {
    fire(ecl);
}

INSTRUCTION(FIRE_RANDOM) {
    fire(ecl);
}

// Quirk: it leaves from `pos`, which for an attached familiar is not where it is seen.
INSTRUCTION(FIRE_AGAIN) {
    Enemy *enemy = ecl->enemy;
    enemy->gun.pattern.pos = enemy_muzzle(enemy, enemy->pos);
    bullet_fire(ecl->sim, &enemy->gun.pattern);
}

INSTRUCTION(AUTOFIRE) {
    start_autofire(ecl, false);
}

INSTRUCTION(AUTOFIRE_STAGGERED) {
    start_autofire(ecl, true);
}

INSTRUCTION(STORE_FIRE_ON) {
    ecl->enemy->gun.storing = true;
}

INSTRUCTION(STORE_FIRE_OFF) {
    ecl->enemy->gun.storing = false;
}

INSTRUCTION(FIRE_OFFSET) {
    ecl->enemy->gun.offset = ecl_vec2(ecl, 0);
}

INSTRUCTION(HOLD_FIRE_RADIUS) {
    float radius = ecl_float(ecl, 0);
    ecl->enemy->gun.hold_fire_squared = radius * radius;
}

INSTRUCTION(BULLET_COMMAND) {
    int index = ecl_int(ecl, 0);
    BulletCommand command;
    command.kind = (uint32_t)ecl_int(ecl, 1);
    command.overlap = ecl_int(ecl, 2);
    command.ints[0] = ecl_int(ecl, 3);
    command.ints[1] = ecl_int(ecl, 4);
    command.floats[0] = ecl_float(ecl, 5);
    command.floats[1] = ecl_float(ecl, 6);
    if (ecl_check_index(ecl, index, BULLET_COMMAND_COUNT, "no such bullet command"))
        ecl->enemy->gun.pattern.commands[index] = command;
}

// The next fire instruction replaces the flags, so only `fire_again` notices the change to them.
INSTRUCTION(BULLET_SOUNDS) {
    BulletPattern *pattern = &ecl->enemy->gun.pattern;
    if (ecl_int(ecl, 0) >= 0) {
        pattern->fire_sound = ecl_int(ecl, 0);
        pattern->flags |= BULLET_FIRE_SOUND;
    } else {
        pattern->flags &= ~(uint32_t)BULLET_FIRE_SOUND;
    }
    pattern->command_sound = ecl_int(ecl, 1);
}

INSTRUCTION(RANK_INFLUENCE) {
    RankInfluence *influence = &ecl->enemy->gun.rank_influence;
    influence->speed[0] = ecl_float(ecl, 0);
    influence->speed[1] = ecl_float(ecl, 1);
    influence->count[0] = (int16_t)ecl_int(ecl, 2);
    influence->count[1] = (int16_t)ecl_int(ecl, 3);
    influence->layers[0] = (int16_t)ecl_int(ecl, 4);
    influence->layers[1] = (int16_t)ecl_int(ecl, 5);
}

INSTRUCTION(CANCEL_TO_ITEMS) {
    bullets_cancel_to_items(ecl->sim);
}

INSTRUCTION(CANCEL_ALL) {
    bullets_cancel_quietly(ecl->sim);
}

INSTRUCTION(CANCEL_RADIUS) {
    bullets_cancel_within(ecl->sim, ecl->enemy->field_pos, ecl_float(ecl, 0));
}
