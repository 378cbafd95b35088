#include "sim/enemy/motion.h"

static float power(float base, int exponent) {
    float result = base;
    for (int i = 1; i < exponent; i++)
        result *= base;
    return result;
}

float enemy_ease(int easing, float progress) {
    if (easing >= ANM_EASE_IN_SQUARE && easing <= ANM_EASE_IN_FOURTH)
        return power(progress, 2 + easing - ANM_EASE_IN_SQUARE);
    if (easing >= ANM_EASE_OUT_SQUARE && easing <= ANM_EASE_OUT_FOURTH)
        return 1.0F - power(1.0F - progress, 2 + easing - ANM_EASE_OUT_SQUARE);
    return progress;
}

// When the time is up the enemy keeps its last velocity.
static void count_down(EnemyMotion *motion, const Tempo *tempo) {
    if (motion->duration <= 0)
        return;
    timer_decrement(&motion->remaining, tempo);
    if (motion->remaining.current <= 0)
        motion->mode = MOVE_COAST;
}

static void steer_polar(EnemyMotion *motion, const Tempo *tempo) {
    motion->angle = angle_add(motion->angle, tempo->speed * motion->turn);
    motion->speed += tempo->speed * motion->acceleration;
    motion->velocity = vec2_with_z(vec2_from_polar(motion->angle, motion->speed), 0.0F);
    count_down(motion, tempo);
}

static void steer_orbit(Enemy *enemy, const Tempo *tempo) {
    EnemyMotion *motion = &enemy->motion;
    motion->orbit_angle = angle_add(motion->orbit_angle, tempo->speed * motion->orbit_turn);
    motion->orbit_radius += tempo->speed * motion->orbit_growth;
    Vec2 arm = vec2_from_polar(motion->orbit_angle, motion->orbit_radius);
    Vec2 step = vec2_sub(vec2_add(arm, vec3_xy(motion->origin)), vec3_xy(enemy->pos));
    motion->velocity = vec2_with_z(step, motion->velocity.z);
    motion->angle = vec2_angle(step);
    count_down(motion, tempo);
}

static void steer_glide(Enemy *enemy, const Tempo *tempo) {
    EnemyMotion *motion = &enemy->motion;
    timer_decrement(&motion->remaining, tempo);
    float progress = 1.0F - timer_value(&motion->remaining) / (float)motion->duration;
    progress = enemy_ease(motion->easing, progress < 0.0F ? 0.0F : progress);
    Vec3 next = vec3_add(motion->origin, vec3_scale(motion->glide, progress));
    motion->velocity = vec3_sub(next, enemy->pos);
    // The glide is mirrored already, and moving will mirror the velocity again.
    if (motion->mirrored)
        motion->velocity.x = -motion->velocity.x;
    motion->angle = vec2_angle(vec3_xy(motion->velocity));
    if (motion->remaining.current <= 0) {
        motion->mode = MOVE_COAST;
        enemy->pos = vec3_add(motion->origin, motion->glide);
        motion->velocity = (Vec3){0};
    }
}

void enemy_steer(Enemy *enemy, const Tempo *tempo) {
    if (enemy->motion.mode == MOVE_POLAR)
        steer_polar(&enemy->motion, tempo);
    else if (enemy->motion.mode == MOVE_GLIDE)
        steer_glide(enemy, tempo);
    else if (enemy->motion.mode == MOVE_ORBIT)
        steer_orbit(enemy, tempo);
}

static float bound(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

void enemy_keep_in_bounds(Enemy *enemy) {
    const EnemyMotion *motion = &enemy->motion;
    if (!motion->bounded)
        return;
    enemy->pos.x = bound(enemy->pos.x, motion->bounds_min.x, motion->bounds_max.x);
    enemy->pos.y = bound(enemy->pos.y, motion->bounds_min.y, motion->bounds_max.y);
}

void enemy_move(Enemies *enemies, Enemy *enemy, const Tempo *tempo) {
    EnemyMotion *motion = &enemy->motion;
    enemy_keep_in_bounds(enemy);
    motion->moved = vec3_sub(enemy->pos, motion->previous_pos);
    motion->previous_pos = enemy->pos;
    Vec3 step = vec3_scale(motion->velocity, tempo->speed);
    enemy->pos.x = motion->mirrored ? enemy->pos.x - step.x : enemy->pos.x + step.x;
    enemy->pos.y += step.y;
    enemy->pos.z += step.z;
    enemy_keep_in_bounds(enemy);

    if (enemy->attached && enemy->master != NO_ENEMY)
        enemy->anchor = enemies->slots[enemy->master].pos;
    enemy_update_field_pos(enemy);
    enemy->field_pos.z = 0.0F;
}
