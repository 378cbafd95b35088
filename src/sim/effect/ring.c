// Rings that take their shape from their sprite script: its position, scale, rotation and
// variables stand for the ring's measures.
#include "sim/effect/behaviour.h"

enum { USUAL_SEGMENTS = 24, DISSOLVE_SEGMENTS = 32, DISSOLVE_FRAMES = 120 };

void ring_start(Sim *sim, Effect *effect, Vec3 parameter) {
    (void)sim;
    effect->is_ring = true;
    effect->center = effect->pos;
    effect->ring = (EffectRing){
        .segments = USUAL_SEGMENTS,
        .angle = parameter.x,
        .radius = parameter.y,
        .width = parameter.z,
    };
}

void warp_ring_start(Sim *sim, Effect *effect, Vec3 parameter) {
    ring_start(sim, effect, parameter);
    effect->layer = EFFECT_LAYER_OVER_BULLETS;
}

bool ring_step(Sim *sim, Effect *effect) {
    (void)sim;
    effect->ring.radius = effect->vm.pos.x;
    effect->ring.width = effect->vm.scale.x;
    return true;
}

static void take_outline(Effect *effect) {
    effect->ring.segments = effect->vm.ints[0];
    effect->ring.waves = (float)effect->vm.ints[1];
    effect->ring.angle = effect->vm.rotation.z;
    effect->ring.phase = effect->vm.rotation.y;
}

bool shaped_ring_step(Sim *sim, Effect *effect) {
    take_outline(effect);
    effect->ring.amplitude = effect->vm.pos.y;
    return ring_step(sim, effect);
}

bool dissolve_ring_step(Sim *sim, Effect *effect) {
    effect->ring.segments = DISSOLVE_SEGMENTS;
    effect->ring.amplitude = effect->vm.pos.y;
    return ring_step(sim, effect) && effect->age.current < DISSOLVE_FRAMES;
}

bool fading_ring_step(Sim *sim, Effect *effect) {
    effect->ring.amplitude = effect->vm.pos.y;
    effect->ring.angle = effect->vm.rotation.z;
    return ring_step(sim, effect) && effect->vm.color.a != 0;
}

// Here the script's position is the ring's own.
bool stage_ring_step(Sim *sim, Effect *effect) {
    (void)sim;
    take_outline(effect);
    effect->center = effect->vm.pos;
    effect->ring.radius = effect->vm.floats[1];
    effect->ring.width = effect->vm.scale.x;
    return true;
}

bool pulsing_ring_step(Sim *sim, Effect *effect) {
    (void)sim;
    effect->ring = (EffectRing){
        .segments = 48,
        .radius = effect->age.current % 2 ? 72.0F : 64.0F,
        .width = 32.0F,
    };
    return true;
}
