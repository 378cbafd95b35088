// Instructions that fire lasers and steer them afterwards.
#include "sim/bullet/laser.h"
#include "sim/ecl/vm.h"

enum { COLOR_HALF = 1 };

static bool check_laser_slot(const Ecl *ecl, int slot) {
    return ecl_check_index(ecl, slot, ENEMY_LASER_SLOT_COUNT, "no such laser slot");
}

static void fire_laser(Ecl *ecl, bool aimed) {
    Enemy *enemy = ecl->enemy;
    LaserPattern pattern = {.pos = enemy_muzzle(enemy, enemy->field_pos), .aimed = aimed};
    pattern.type = (int16_t)ecl_raw(ecl, 0).i;
    pattern.color = (int16_t)ecl_packed_half(ecl, COLOR_HALF);
    pattern.angle = ecl_packed_float(ecl, 1);
    pattern.speed = ecl_packed_float(ecl, 2);
    pattern.tail = ecl_packed_float(ecl, 3);
    pattern.head = ecl_packed_float(ecl, 4);
    pattern.max_length = ecl_packed_float(ecl, 5);
    pattern.width = ecl_packed_float(ecl, 6);
    pattern.startup = ecl_packed_int(ecl, 7);
    pattern.duration = ecl_packed_int(ecl, 8);
    pattern.fade = ecl_packed_int(ecl, 9);
    pattern.harmful_from = ecl_raw(ecl, 10).i;
    pattern.harmful_until = ecl_raw(ecl, 11).i;
    pattern.flags = (uint32_t)ecl_raw(ecl, 12).i;
    int laser = laser_fire(ecl->sim, &pattern);
    if (check_laser_slot(ecl, enemy->gun.laser_slot))
        enemy->gun.lasers[enemy->gun.laser_slot] = (int16_t)laser;
}

// The pool slot that the first operand's laser slot holds, or NO_LASER.
static int chosen_index(Ecl *ecl) {
    int slot = ecl_int(ecl, 0);
    return check_laser_slot(ecl, slot) ? ecl->enemy->gun.lasers[slot] : NO_LASER;
}

// Quirk: it may have ended, and another laser may have taken its place.
static Laser *chosen_laser(Ecl *ecl) {
    int index = chosen_index(ecl);
    return index == NO_LASER ? NULL : &ecl->world->lasers.slots[index];
}

INSTRUCTION(LASER) {
    fire_laser(ecl, false);
}

INSTRUCTION(LASER_AIMED) {
    fire_laser(ecl, true);
}

INSTRUCTION(LASER_SLOT) {
    ecl->enemy->gun.laser_slot = ecl_int(ecl, 0);
}

INSTRUCTION(LASER_FORGET) {
    enemy_forget_lasers(ecl->enemy);
}

INSTRUCTION(LASER_TURN) {
    Laser *laser = chosen_laser(ecl);
    if (laser)
        laser->angle = angle_add(laser->angle, ecl_float(ecl, 1));
}

INSTRUCTION(LASER_ANGLE) {
    Laser *laser = chosen_laser(ecl);
    if (laser)
        laser->angle = ecl_float(ecl, 1);
}

// The angle to the player is not rounded before the offset is added.
INSTRUCTION(LASER_AIM) {
    Laser *laser = chosen_laser(ecl);
    if (!laser)
        return;
    Vec3 way = vec3_sub(ecl->world->player.pos, laser->pos);
    double to_player = way.x == 0.0F && way.y == 0.0F ? HALF_PI : exact_atan2(way.y, way.x);
    laser->angle = (float)(to_player + ecl_float(ecl, 1));
}

INSTRUCTION(LASER_MOVE) {
    Laser *laser = chosen_laser(ecl);
    if (laser)
        laser->pos = vec3_add(ecl_vec3(ecl, 1), ecl->enemy->field_pos);
}

INSTRUCTION(LASER_HIDE_FLARE) {
    Laser *laser = chosen_laser(ecl);
    if (laser)
        laser->hide_glow_while_starting = (uint8_t)ecl_int(ecl, 1) != 0;
}

INSTRUCTION(LASER_LENGTH) {
    Laser *laser = chosen_laser(ecl);
    if (laser)
        laser->max_length = ecl_float(ecl, 1);
}

INSTRUCTION(LASER_SPAN) {
    Laser *laser = chosen_laser(ecl);
    if (laser) {
        laser->tail = ecl_float(ecl, 1);
        laser->head = ecl_float(ecl, 2);
    }
}

INSTRUCTION(LASER_TEST) {
    ecl->context->locals.counts[2] = laser_is_live(&ecl->world->lasers, chosen_index(ecl));
}

INSTRUCTION(LASER_CANCEL) {
    Lasers *lasers = &ecl->world->lasers;
    int index = chosen_index(ecl);
    if (laser_is_live(lasers, index))
        laser_start_fading(&lasers->slots[index]);
}
