#include "sim/spell/ring.h"

#include "sim/world.h"

// The ring's sprite VM is borrowed for its tweens: pos.x is the radius, pos.y the waves' height and
// scale.x the band's width.

#define FULL_RADIUS 256.0F
#define LEAST_RADIUS 8.0F
#define WAVE_COUNT 6.0F
#define SLOW_TURN 0.015707964F
#define LAST_SPELL_TURN (-0.031415928F)
#define ARRIVAL_TURN (-0.05235988F)

enum { OPENING_FRAMES = 100, INTACT_SPRITE = 221, SPOILT_SPRITE = 222 };
enum { ORBS_FROM = 9, CONTRACT_AT = 30, THIN_AT = 60, HURRY_AFTER = 80, ARRIVE_AT = 130 };

static Effect *the_ring(Sim *sim) {
    return effect_fixed(sim, FIXED_SPELL_RING);
}

static void reshape_from(Effect *ring, Vec2 from, Vec2 to, int frames, AnmEasing easing) {
    anm_tween_pos(&ring->vm, frames, easing, vec2_with_z(from, 0.0F), vec2_with_z(to, 0.0F));
}

static void reshape(Effect *ring, Vec2 to, int frames, AnmEasing easing) {
    Vec2 now = {ring->ring.radius, ring->ring.amplitude};
    reshape_from(ring, now, to, frames, easing);
    ring->vm.pos.x = now.x;
    ring->vm.pos.y = now.y;
}

static void change_width(Effect *ring, float width, int frames) {
    ring->vm.scale_from.x = ring->ring.width;
    ring->vm.scale_to.x = width;
    anm_tween(&ring->vm, ANM_TWEEN_SCALE, frames, ANM_EASE_IN_SQUARE);
}

static void approach(Effect *ring, Vec3 target, float divisor) {
    ring->center = vec3_add(vec3_divide(vec3_sub(target, ring->center), divisor), ring->center);
    ring->center.z = 0.0F;
}

void ring_open(Sim *sim, Vec3 position) {
    bool last = sim->world->game.last_spell != LAST_SPELL_NONE;
    Effect *ring = effect_spawn_fixed(sim, last ? EFFECT_LAST_SPELL_RING : EFFECT_SPELL_RING,
                                      position, FIXED_SPELL_RING, EFFECT_WHITE);
    Vec2 start = {LEAST_RADIUS, 64.0F};
    reshape_from(ring, start, (Vec2){FULL_RADIUS, 0.0F}, OPENING_FRAMES, ANM_EASE_OUT_FOURTH);
    ring->vm.pos.y = start.y;
    ring->pos = position;
    ring->ring.segments = 64;
    ring->ring.angle = 0.0F;
    ring->ring.radius = FULL_RADIUS;
    ring->ring.width = 15.0F;
    ring->ring.waves = WAVE_COUNT;
}

void spell_place_ring(Sim *sim, Vec3 position) {
    the_ring(sim)->pos = position;
}

void ring_follow_boss(Sim *sim, const Enemy *boss) {
    const Spell *spell = &sim->world->spell;
    Effect *ring = the_ring(sim);
    if (!spell->capturable && ring->vm.sprite == INTACT_SPRITE) {
        anm_set_sprite(sim->anm, &ring->vm, ANM_BULLETS, SPOILT_SPRITE);
        ring->vm.scale.x = ring->vm.scale_to.x = 4.0F;
    }
    if (ring->ring.waves != 0.0F) {
        ring->ring.amplitude = ring->vm.pos.y;
        if (ring->ring.amplitude == 0.0F)
            ring->ring.waves = 0.0F;
    }
    if (ring->vm.tweens[ANM_TWEEN_POS].duration == 0)
        reshape_from(ring, (Vec2){FULL_RADIUS, 0.0F}, (Vec2){LEAST_RADIUS, 0.0F},
                     boss->timeout - OPENING_FRAMES, ANM_EASE_LINEAR);
    if (!spell->ring_fixed)
        approach(ring, vec3_add(boss->pos, boss->anchor), 16.0F);
    ring->ring.angle = angle_add(
        ring->ring.angle, spell->active && spell->is_last_spell ? LAST_SPELL_TURN : SLOW_TURN);
}

void ring_remove(Sim *sim) {
    effect_free(sim, the_ring(sim));
}

void ring_celebrate(Sim *sim) {
    Effect *ring = the_ring(sim);
    reshape(ring, (Vec2){FULL_RADIUS, 0.0F}, CONTRACT_AT, ANM_EASE_OUT_FOURTH);
    anm_tween_color(&ring->vm, 60, ANM_EASE_IN_FOURTH, ring->vm.color.argb, 0xD080A0);
    ring->ring.waves = WAVE_COUNT;
    timer_set(&ring->age, 0);
}

static void throw_orbs(Sim *sim, const Effect *ring, float angle, int count) {
    Vec3 from = vec2_with_z(vec2_add(vec2_from_polar(angle, 128.0F), vec3_xy(ring->center)), 0.0F);
    for (int i = 0; i < count; i++)
        item_spawn(sim, from, ITEM_TOSSED_TIME, ITEM_FALLING);
}

// Quirk: the far side throws six orbs and is charged for up to seven, however many are left.
static void throw_reward(Sim *sim, const Effect *ring) {
    enum { NEAR_ORBS = 7, FAR_ORBS = 6 };
    int32_t *left = &sim->world->spell.pending_time;
    float angle = angle_wrap((timer_value(&ring->age) - 10.0F) * TWO_PI / 40.0F - HALF_PI);
    throw_orbs(sim, ring, angle, int_min(*left, NEAR_ORBS));
    throw_orbs(sim, ring, angle_add(angle, PI), FAR_ORBS);
    *left = int_max(*left - 2 * NEAR_ORBS, 0);
}

bool ring_deliver_reward(Sim *sim) {
    Effect *ring = the_ring(sim);
    int age = ring->age.current;
    if (age == ARRIVE_AT) {
        ring_remove(sim);
        return true;
    }
    if (age == CONTRACT_AT) {
        change_width(ring, 64.0F, 20);
        reshape(ring, (Vec2){0.0F, 60.0F}, ARRIVE_AT - CONTRACT_AT, ANM_EASE_OUT_SQUARE);
    } else if (age == THIN_AT) {
        change_width(ring, 0.0F, ARRIVE_AT - THIN_AT);
    }
    bool hurrying = age > HURRY_AFTER;
    approach(ring, sim->world->player.pos, hurrying ? 4.0F : 16.0F);
    ring->ring.angle = angle_add(ring->ring.angle, hurrying ? ARRIVAL_TURN : -SLOW_TURN);
    ring->ring.amplitude = ring->vm.pos.y;
    if (age >= ORBS_FROM && sim->world->spell.pending_time > 0)
        throw_reward(sim, ring);
    return false;
}
