// Variables that change by themselves over a number of frames.
#include "sim/ecl/vm.h"
#include "sim/enemy/motion.h"

enum { SPLINE_CURVE = 7 };

// Quirk: a free slot ahead of the variable's own is taken, so one variable can have two.
static int choose_index(const Ecl *ecl, float target) {
    for (int index = 0; index < ECL_INTERPOLATION_COUNT; index++) {
        const EclInterpolation *slot = ecl_interpolation_at(ecl->memory, ecl->context, index);
        if (!slot || slot->target == target)
            return index;
    }
    return ECL_NONE;
}

INSTRUCTION(INTERPOLATE) {
    float target = ecl_raw(ecl, 0).f;
    int index = choose_index(ecl, target);
    if (index == ECL_NONE)
        return;
    EclInterpolation *slot = ecl_interpolation_start(ecl->memory, ecl->context, index);
    if (!slot) {
        ecl_fault(ecl, "too many scripts interpolate at once");
        return;
    }
    slot->target = target;
    timer_set(&slot->elapsed, 0);
    slot->duration = ecl_int(ecl, 1);
    slot->is_spline = ecl_int(ecl, 2) == SPLINE_CURVE;
    slot->easing = (uint8_t)int_clamp(ecl_int(ecl, 3), 0, UINT8_MAX);
    slot->start = ecl_float(ecl, 4);
    slot->end = ecl_float(ecl, 5);
    slot->start_slope = ecl_float(ecl, 6);
    slot->end_slope = ecl_float(ecl, 7);
}

// Quirk: the stored values are looked up again, so one that happens to be an id reads a variable.
static float value_at(Ecl *ecl, const EclInterpolation *slot, float t) {
    float start = ecl_read_float(ecl, slot->start);
    float end = ecl_read_float(ecl, slot->end);
    if (!slot->is_spline)
        return (end - start) * t + start;
    float start_slope = ecl_read_float(ecl, slot->start_slope);
    float end_slope = ecl_read_float(ecl, slot->end_slope);
    float sum = (t - 1.0F) * (t - 1.0F) * (2.0F * t + 1.0F) * start;
    sum += t * t * (3.0F - 2.0F * t) * end;
    sum += (1.0F - t) * (1.0F - t) * t * start_slope;
    return sum + (t - 1.0F) * t * t * end_slope;
}

static void advance(Ecl *ecl, EclInterpolation *slot) {
    timer_tick(&slot->elapsed, ecl->sim->tempo);
    if (slot->elapsed.current >= slot->duration)
        timer_set(&slot->elapsed, slot->duration);
    float progress = timer_value(&slot->elapsed) / (float)slot->duration;
    float value = value_at(ecl, slot, enemy_ease(slot->easing, progress));
    float *variable = ecl_float_variable(ecl, float_to_int(slot->target));
    *(variable ? variable : &slot->target) = value;
}

static bool is_position(float id) {
    return id == (float)ECL_VAR_X || id == (float)ECL_VAR_Y || id == (float)ECL_VAR_Z;
}

void ecl_run_interpolations(Ecl *ecl, Vec3 pos_before) {
    bool moved = false;
    for (int index = 0; index < ECL_INTERPOLATION_COUNT; index++) {
        EclInterpolation *slot = ecl_interpolation_at(ecl->memory, ecl->context, index);
        if (!slot)
            continue;
        advance(ecl, slot);
        moved |= is_position(slot->target);
        if (slot->elapsed.current >= slot->duration)
            ecl_interpolation_stop(ecl->memory, ecl->context, index);
    }

    // A change of position becomes a velocity, which the movement step then applies.
    if (moved) {
        Enemy *enemy = ecl->enemy;
        Vec2 step = vec3_xy(vec3_sub(enemy->pos, pos_before));
        enemy->motion.velocity = vec2_with_z(step, enemy->motion.velocity.z);
        enemy->motion.angle = vec2_angle(step);
        enemy->pos = pos_before;
    }
}
