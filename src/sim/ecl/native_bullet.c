// Native routines that work on the bullets in flight.
#include "sim/ecl/native.h"
#include "sim/enemy/familiar.h"
#include "sim/enemy/spawn.h"

enum { WARP_COOLDOWN = 2, WOKEN = 60, HATCHLING_LIFE = 800, HATCHLING_SCORE = 10 };
// Slowed bullets of this shape all turn to its last colour.
enum { FIRST_SLOWED_SPRITE = 96, LAST_SLOWED_SPRITE = 111 };

#define WAKING_DISTANCE 64.0F

typedef enum Zone { ZONE_INSIDE, ZONE_BETWEEN, ZONE_OUTSIDE } Zone;

// The edges are the original's own roundings, and cannot be derived from the sizes.
typedef struct Barriers {
    Vec2 center;
    float inner_size, outer_size;
    Box inner, outer;
    float outer_left_behind; // Quirk: the wide pair tests a bullet's last place with another edge.
} Barriers;

static const Barriers NARROW = {
    .center = {192.0F, 208.0F},
    .inner_size = 67.8822556F,
    .outer_size = 135.764511F,
    .inner = {{124.117744F, 140.117737F}, {259.882263F, 275.882263F}},
    .outer = {{56.2354889F, 72.2354889F}, {327.764526F, 343.764526F}},
    .outer_left_behind = 56.2354889F,
};

static const Barriers MEDIUM = {
    .center = {192.0F, 208.0F},
    .inner_size = 79.1959686F,
    .outer_size = 158.391937F,
    .inner = {{112.804031F, 128.804031F}, {271.195953F, 287.195953F}},
    .outer = {{33.6080704F, 49.6080704F}, {350.391937F, 366.391937F}},
    .outer_left_behind = 33.6080704F,
};

static const Barriers WIDE = {
    .center = {192.0F, 224.0F},
    .inner_size = 135.764511F,
    .outer_size = 224.0F,
    .inner = {{56.2354889F, 88.2354889F}, {327.764526F, 359.764526F}},
    .outer = {{-32.0F, 0.0F}, {416.0F, 448.0F}},
    .outer_left_behind = -31.1000061F,
};

static bool strictly_inside(Box box, Vec2 pos) {
    return pos.x > box.min.x && pos.x < box.max.x && pos.y > box.min.y && pos.y < box.max.y;
}

static Zone zone_of(Box inner, Box outer, Vec2 pos) {
    if (strictly_inside(inner, pos))
        return ZONE_INSIDE;
    return strictly_inside(outer, pos) ? ZONE_BETWEEN : ZONE_OUTSIDE;
}

static Vec2 rescale(Vec2 pos, Vec2 center, float from, float to) {
    return (Vec2){(pos.x - center.x) * to / from + center.x,
                  (pos.y - center.y) * to / from + center.y};
}

// A bullet that crosses one barrier comes out of the other, going backwards.
static void warp_bullets(Ecl *ecl, const Barriers *barriers) {
    Bullets *bullets = &ecl->world->bullets;
    Box outer_behind = barriers->outer;
    outer_behind.min.x = barriers->outer_left_behind;
    SLOT_SET_EACH (slot, bullets->live, BULLET_CAPACITY) {
        Bullet *bullet = &bullets->slots[slot];
        if (bullet->warp_cooldown > 0) {
            bullet->warp_cooldown--;
            continue;
        }
        Zone now = zone_of(barriers->inner, barriers->outer, bullet->pos);
        Zone before = zone_of(barriers->inner, outer_behind, vec2_sub(bullet->pos, bullet->vel));
        if (now == before)
            continue;
        bool outwards = now == ZONE_INSIDE || before == ZONE_INSIDE;
        bullet->pos = rescale(bullet->pos, barriers->center,
                              outwards ? barriers->inner_size : barriers->outer_size,
                              outwards ? barriers->outer_size : barriers->inner_size);
        bullet->vel = vec2_scale(bullet->vel, -1.0F);
        bullet->angle = angle_add(bullet->angle, PI);
        bullet->warp_cooldown = WARP_COOLDOWN;
    }
}

NATIVE(NARROW_WARP) {
    warp_bullets(ecl, &NARROW);
}

NATIVE(MEDIUM_WARP) {
    warp_bullets(ecl, &MEDIUM);
}

NATIVE(WIDE_WARP) {
    warp_bullets(ecl, &WIDE);
}

static void send_bullet(const Ecl *ecl, Bullet *bullet, float angle, float speed) {
    bullet->vel = vec2_from_polar(angle, ecl->sim->tempo->speed * speed);
}

// In steps, ghosts vanish, keep their own angle, and fade back in before they turn solid.
static void shift_illusion(Ecl *ecl, bool in_steps) {
    Bullets *bullets = &ecl->world->bullets;
    const EclLocals *locals = &ecl->context->locals;
    SLOT_SET_EACH (slot, bullets->live, BULLET_CAPACITY) {
        Bullet *bullet = &bullets->slots[slot];
        if (!(bullet->flags & (uint32_t)locals->ints[0]))
            continue;
        if (bullet->tag == BULLET_TAG_SOLID) {
            bullet_make_ghost(ecl->sim, slot, in_steps);
            send_bullet(ecl, bullet, in_steps ? bullet->angle : locals->floats[0],
                        locals->floats[1]);
        } else if (in_steps && bullet->tag == BULLET_TAG_GHOST) {
            bullet_make_returning(ecl->sim, slot);
        } else {
            bullet_make_solid(ecl->sim, slot);
            send_bullet(ecl, bullet, bullet->angle, bullet->speed);
        }
    }
}

NATIVE(TOGGLE_ILLUSION) {
    shift_illusion(ecl, false);
    Enemies *enemies = &ecl->world->enemies;
    bool halted = ecl->context->locals.ints[1] == 0;
    FAMILIARS_EACH (slot, enemies, ecl->enemy)
        enemies->slots[slot].halted = halted;
    native_suspend_background(ecl, halted);
}

NATIVE(STEP_ILLUSION) {
    shift_illusion(ecl, true);
}

static void wake_familiars_near(Ecl *ecl, Vec3 pos) {
    Enemies *enemies = &ecl->world->enemies;
    FAMILIARS_EACH (slot, enemies, ecl->enemy) {
        EclLocals *locals = native_locals_of(ecl, slot);
        Vec3 way = vec3_sub(pos, enemies->slots[slot].pos);
        if (locals->counts[2] == 0 && vec3_dot(way, way) < WAKING_DISTANCE * WAKING_DISTANCE) {
            locals->counts[2] = WOKEN;
            locals->ints[7] = ecl->context->locals.ints[7];
        }
    }
}

NATIVE(WAKE_FAMILIARS) {
    const Bullets *bullets = &ecl->world->bullets;
    SLOT_SET_EACH (slot, bullets->live, BULLET_CAPACITY)
        if (bullets->slots[slot].flags & BULLET_MARKED)
            wake_familiars_near(ecl, bullet_position(&bullets->slots[slot]));
}

NATIVE(HATCH_BULLETS) {
    Bullets *bullets = &ecl->world->bullets;
    EclLocals *locals = &ecl->context->locals;
    SLOT_SET_EACH (slot, bullets->live, BULLET_CAPACITY) {
        Bullet *bullet = &bullets->slots[slot];
        if (!(bullet->flags & BULLET_MARKED))
            continue;
        locals->floats[0] = bullet->angle;
        enemy_spawn(ecl->sim, &(EnemySpawn){.sub = locals->counts[2],
                                            .pos = bullet_position(bullet),
                                            .life = HATCHLING_LIFE,
                                            .drop = DROP_NOTHING,
                                            .score = HATCHLING_SCORE,
                                            .locals = locals});
        bullet->flags &= ~(uint32_t)BULLET_MARKED;
    }
}

static bool shows_slowing(const Bullet *bullet) {
    return bullet->sprite >= FIRST_SLOWED_SPRITE && bullet->sprite <= LAST_SLOWED_SPRITE;
}

NATIVE(SLOW_BULLETS) {
    Bullets *bullets = &ecl->world->bullets;
    ecl_native_SLOW_MOTION(ecl, argument);
    native_suspend_background(ecl, true);
    SLOT_SET_EACH (slot, bullets->live, BULLET_CAPACITY) {
        Bullet *bullet = &bullets->slots[slot];
        bullet->vel = vec2_scale(bullet->vel, ecl->sim->tempo->speed);
        bullet->saved_sprite = bullet->sprite;
        if (shows_slowing(bullet))
            bullet_set_sprite(ecl->sim, slot, LAST_SLOWED_SPRITE);
    }
}

NATIVE(RESTORE_BULLETS) {
    Bullets *bullets = &ecl->world->bullets;
    Tempo *tempo = ecl->sim->tempo;
    SLOT_SET_EACH (slot, bullets->live, BULLET_CAPACITY) {
        Bullet *bullet = &bullets->slots[slot];
        bullet->vel = vec2_scale(bullet->vel, 1.0F / tempo->speed);
        if (shows_slowing(bullet))
            bullet_set_sprite(ecl->sim, slot, bullet->saved_sprite);
    }
    tempo->overstep |= argument > 1 || argument < 0;
    tempo->speed = 1.0F;
    native_suspend_background(ecl, false);
}
