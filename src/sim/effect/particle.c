// Single sprites that move over the field.
#include "sim/effect/behaviour.h"
#include "sim/world.h"

#define CONVERGE_DISTANCE 256.0F
#define RAY_DISTANCE 256.0F
// A scatter's angle at or below this asks for a random one.
#define ANY_ANGLE (-990.0F)

static float random_angle(Rng *rng) {
    return rng_float_range(rng, TWO_PI) - PI;
}

// Flies off at random and slows evenly to a stop.
static void throw_spark(Sim *sim, Effect *effect, float divisor, float frames_to_stop) {
    Vec3 vel = {0};
    vel.x = (rng_float_range(sim->rng, 256.0F) - 128.0F) / divisor;
    vel.y = (rng_float_range(sim->rng, 256.0F) - 128.0F) / divisor;
    effect->vel = vec3_scale(vel, sim->tempo->speed);
    effect->acceleration = vec3_scale(vec3_divide(vel, -frames_to_stop), sim->tempo->speed);
}

void spark_start(Sim *sim, Effect *effect, Vec3 parameter) {
    (void)parameter;
    throw_spark(sim, effect, 12.0F, 19.0F);
}

void big_spark_start(Sim *sim, Effect *effect, Vec3 parameter) {
    (void)parameter;
    throw_spark(sim, effect, 33.0F / 4.0F, 20.0F);
}

bool spark_step(Sim *sim, Effect *effect) {
    (void)sim;
    effect->pos = vec3_add(effect->pos, effect->vel);
    effect->vel = vec3_add(effect->vel, effect->acceleration);
    return true;
}

void orbit_start(Sim *sim, Effect *effect, Vec3 parameter) {
    (void)sim, (void)parameter;
    effect->layer = EFFECT_LAYER_ORBIT;
}

// Quirks: it goes round by twice its angle, and sits at the centre when the axis is the z axis.
static Vec3 orbit_offset(const EffectOrbit *orbit) {
    Vec3 axis = vec3_normalize(orbit->axis);
    Vec3 spoke = {axis.y, -axis.x, 0.0F};
    if (vec3_dot(spoke, spoke) >= 0.00001F)
        spoke = vec3_normalize(spoke);
    Vec2 turn = vec2_scale(vec2_direction(2.0F * orbit->angle), orbit->radius);
    return vec3_add(vec3_scale(spoke, turn.x), vec3_scale(vec3_cross(axis, spoke), turn.y));
}

bool orbit_step(Sim *sim, Effect *effect) {
    enum { FADE_FRAMES = 16 };
    (void)sim;
    effect->pos = vec3_add(effect->center, orbit_offset(&effect->orbit));
    effect->pos.z = 0.0F;
    if (!effect->orbit.released)
        return true;
    if (++effect->orbit.released_frames >= FADE_FRAMES)
        return false;
    float left = 1.0F - (float)effect->orbit.released_frames / (float)FADE_FRAMES;
    effect->vm.color.a = (uint8_t)float_to_int(left * 255.0F);
    effect->vm.scale = (Vec2){2.0F - left, 2.0F - left};
    return true;
}

static bool place_along_direction(Effect *effect, float distance) {
    Vec2 offset = vec2_scale(effect->direction, distance);
    effect->pos = vec2_with_z(vec2_add(offset, vec3_xy(effect->center)), 0.0F);
    return true;
}

void converge_start(Sim *sim, Effect *effect, Vec3 parameter) {
    (void)parameter;
    effect->center = effect->pos;
    effect->direction = vec2_direction(random_angle(sim->rng));
}

static bool converge(Effect *effect, float frames) {
    float covered = timer_value(&effect->age) * CONVERGE_DISTANCE / frames;
    return place_along_direction(effect, CONVERGE_DISTANCE - covered);
}

bool converge_step(Sim *sim, Effect *effect) {
    (void)sim;
    return converge(effect, 60.0F);
}

bool converge_slowly_step(Sim *sim, Effect *effect) {
    (void)sim;
    return converge(effect, 240.0F);
}

void scatter_start(Sim *sim, Effect *effect, Vec3 parameter) {
    float angle = parameter.x > ANY_ANGLE ? angle_wrap(parameter.x) : random_angle(sim->rng);
    float reach = rng_float_range(sim->rng, 1.5F) + 1.0F;
    effect->center = effect->pos;
    effect->direction = vec2_scale(vec2_direction(angle), reach);
}

bool scatter_step(Sim *sim, Effect *effect) {
    (void)sim;
    return place_along_direction(effect, effect_ease_out(effect, 90.0F) * 128.0F);
}

bool follow_player_step(Sim *sim, Effect *effect) {
    effect->pos = sim->world->player.pos;
    return true;
}

// A long sprite that reaches out from the place where it is spawned.
void ray_start(Sim *sim, Effect *effect, Vec3 parameter) {
    (void)sim;
    Vec2 offset = vec2_from_polar(parameter.x, RAY_DISTANCE);
    effect->pos = vec3_add(effect->pos, vec2_with_z(offset, 0.0F));
    effect->vm.rotation.z = angle_add(parameter.x, HALF_PI);
}
