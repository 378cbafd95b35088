// Particles that drift through the stage's 3D space, and end when they leave the camera's view.
// When they end decides which later effects find a slot, so the arithmetic has to be exact.
#include "sim/effect/behaviour.h"
#include "sim/world.h"

// Cosine of the angle from the camera's axis.
#define VIEW_CONE 0.94F
// In the sprite's offset, until a boss gives it a place to gather at.
#define NO_GATHERING (-9999.0F)

#define GATHER_RADIUS 160.0F
#define GATHER_GROWTH 0.0005F
#define SHY_RADIUS 88.0F
#define SHY_RATE 0.02F

// `offset` is from half way to the point that the camera looks at.
static void enter_stage(Sim *sim, Effect *effect, Vec3 offset) {
    const Camera *camera = &sim->world->stage.camera;
    Vec3 target = vec3_add(camera->facing.now, camera->pos.now);
    effect->center = vec3_add(target, vec3_add(offset, vec3_scale(camera->facing.now, -0.5F)));
    effect->vel = vec3_scale(effect->vel, sim->tempo->speed);
    effect->acceleration = vec3_scale(effect->acceleration, sim->tempo->speed);
    effect->layer = EFFECT_LAYER_BACKGROUND;
}

static bool drift_in_view(const Sim *sim, Effect *effect) {
    const Camera *camera = &sim->world->stage.camera;
    effect->vel = vec3_add(effect->vel, effect->acceleration);
    effect->center = vec3_add(effect->center, effect->vel);
    effect->pos = effect->center;
    Vec3 bearing = vec3_normalize(vec3_sub(effect->pos, camera->pos.now));
    return !(vec3_dot(camera->direction, bearing) < VIEW_CONE);
}

static float random_from(Rng *rng, float lowest, float range) {
    return rng_float_range(rng, range) + lowest;
}

// A petal keeps its spin in the sprite's unused x rotation.
void petal_start(Sim *sim, Effect *effect, Vec3 parameter) {
    Rng *rng = sim->rng;
    Vec3 offset;
    offset.x = random_from(rng, -60.0F, 120.0F);
    offset.y = random_from(rng, -100.0F, 200.0F);
    offset.z = random_from(rng, -100.0F, 100.0F);
    effect->vel.x = random_from(rng, -0.03F, 0.06F) + parameter.x;
    effect->vel.y = random_from(rng, -0.03F, 0.06F) + parameter.y;
    effect->vel.z = random_from(rng, 0.03F, 0.1F) + parameter.z;
    effect->acceleration.x = random_from(rng, -0.0001F, 0.0002F);
    effect->acceleration.y = random_from(rng, -0.0001F, 0.0002F);
    effect->vm.rotation.z = random_from(rng, -PI, TWO_PI);
    effect->vm.rotation.x = random_from(rng, -PI / 200.0F, PI / 100.0F);
    enter_stage(sim, effect, offset);
}

// It ends on reaching the ground.
bool petal_step(Sim *sim, Effect *effect) {
    effect->vm.rotation.z = angle_add(effect->vm.rotation.z, effect->vm.rotation.x);
    return drift_in_view(sim, effect) && !(effect->pos.z >= 0.0F);
}

static void start_rising(Sim *sim, Effect *effect, Vec3 wind, float y_middle, float y_range) {
    Rng *rng = sim->rng;
    Vec3 offset;
    offset.x = rng_signed_range(rng, 60.0F);
    offset.y = rng_signed_range(rng, y_range) + y_middle;
    offset.z = random_from(rng, -100.0F, 100.0F);
    effect->vel.x = rng_signed_range(rng, 0.001F) + wind.x;
    effect->vel.y = rng_signed_range(rng, 0.03F) + wind.y;
    effect->vel.z = -random_from(rng, 0.3F, 0.1F) + wind.z;
    effect->acceleration.x = rng_signed_range(rng, 0.0001F);
    effect->acceleration.y = rng_signed_range(rng, 0.0001F);
    effect->acceleration.z = -0.0003F;
    effect->vm.offset.x = NO_GATHERING;
    sim->world->effects.has_motes = true;
    enter_stage(sim, effect, offset);
}

void firefly_start(Sim *sim, Effect *effect, Vec3 parameter) {
    start_rising(sim, effect, parameter, -50.0F, 100.0F);
}

void mote_start(Sim *sim, Effect *effect, Vec3 parameter) {
    start_rising(sim, effect, (Vec3){parameter.x, 0.4F, parameter.z}, -200.0F, 200.0F);
}

bool mote_step(Sim *sim, Effect *effect) {
    const Enemy *boss = enemy_boss(&sim->world->enemies, 0);
    if (boss && boss->loses_life) {
        Vec3 *gathering = &effect->vm.offset;
        Vec3 closer = vec3_add(vec3_scale(vec3_sub(boss->pos, *gathering), 0.1F), *gathering);
        *gathering = gathering->x <= NO_GATHERING ? boss->pos : closer;
    }
    return drift_in_view(sim, effect);
}

// A mote that the stage's shade dyes.
bool firefly_step(Sim *sim, Effect *effect) {
    effect->vm.use_color2 = true;
    effect->vm.color2 = color_multiply(effect->vm.color, sim->world->stage.shade.color);
    return mote_step(sim, effect);
}

void effects_shift_fireflies(Sim *sim, Vec3 distance) {
    Effects *effects = &sim->world->effects;
    SLOT_SET_EACH (slot, effects->live, EFFECT_POOL_SIZE) {
        Effect *effect = &effects->slots[slot];
        if (effect->type == EFFECT_FIREFLY)
            effect->center = vec3_add(effect->center, distance);
    }
}

static bool is_within(Vec2 way, float radius) {
    return way.x * way.x + way.y * way.y < radius * radius;
}

// `pos` is where it shows on the field.
static void gather_and_shy(Effect *effect, Vec2 pos, Vec2 player) {
    Vec2 to_boss = vec2_sub(vec3_xy(effect->vm.offset), pos);
    if (effect->vm.offset.x > NO_GATHERING && is_within(to_boss, GATHER_RADIUS)) {
        effect->pull += GATHER_GROWTH;
        effect->drift = vec2_add(effect->drift, vec2_scale(to_boss, effect->pull));
    }
    Vec2 from_player = vec2_sub(pos, player);
    if (is_within(from_player, SHY_RADIUS))
        effect->drift = vec2_add(effect->drift, vec2_scale(from_player, SHY_RATE));
}

void background_particles_drift(Sim *sim) {
    World *world = sim->world;
    if (!world->effects.has_motes || !world->stage.scenery_shown || world->pause_menu.open ||
        world->game.game_over)
        return;
    Projection camera =
        world->stage.left_flat ? projection_flat_field() : camera_projection(&world->stage.camera);
    SLOT_SET_EACH (slot, world->effects.live, EFFECT_CAPACITY) {
        Effect *effect = &world->effects.slots[slot];
        bool gathers = effect->type == EFFECT_FIREFLY || effect->type == EFFECT_MOTE;
        if (!gathers || !effect->updated || !anm_shows(&effect->vm))
            continue;
        Vec3 on_screen = projection_apply(&camera, effect->pos);
        if (!projection_in_range(on_screen))
            continue;
        Vec2 on_field = vec2_sub(vec3_xy(on_screen), (Vec2){FIELD_LEFT, FIELD_TOP});
        gather_and_shy(effect, vec2_add(on_field, effect->drift), vec3_xy(world->player.pos));
    }
}
