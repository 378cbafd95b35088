// How each kind of effect starts and moves, for the other files of this folder.
#pragma once

#include "sim/effect/effect.h"

typedef enum Behaviour {
    BEHAVIOUR_STILL,
    BEHAVIOUR_SPARK,
    BEHAVIOUR_BIG_SPARK,
    BEHAVIOUR_ORBIT,
    BEHAVIOUR_CONVERGE,
    BEHAVIOUR_CONVERGE_SLOWLY,
    BEHAVIOUR_SCATTER,
    BEHAVIOUR_FOLLOW_PLAYER,
    BEHAVIOUR_RAY,
    BEHAVIOUR_PETAL,
    BEHAVIOUR_FIREFLY,
    BEHAVIOUR_MOTE,
    BEHAVIOUR_RING,
    BEHAVIOUR_SHAPED_RING,
    BEHAVIOUR_WARP_RING,
    BEHAVIOUR_DISSOLVE_RING,
    BEHAVIOUR_FADING_RING,
    BEHAVIOUR_STAGE_RING,
    BEHAVIOUR_PULSING_RING,
    BEHAVIOUR_BLAST_WAVE,
    BEHAVIOUR_BLAST_ELLIPSE,
    BEHAVIOUR_BLAST_ELLIPSE_MIRRORED,
    BEHAVIOUR_BLAST_OCTAGON,
    BEHAVIOUR_KNIFE_RING,
    BEHAVIOUR_SLASH,
    BEHAVIOUR_BARRIER,
    BEHAVIOUR_LAST_BARRIER,
    BEHAVIOUR_COUNT,
} Behaviour;

// Runs after the script's first frame, whose random draws therefore come first.
typedef void EffectStart(Sim *sim, Effect *effect, Vec3 parameter);
// Runs before the script. False ends the effect.
typedef bool EffectStep(Sim *sim, Effect *effect);

// particle.c
EffectStart spark_start, big_spark_start, orbit_start, converge_start, scatter_start, ray_start;
EffectStep spark_step, orbit_step, converge_step, converge_slowly_step, scatter_step,
    follow_player_step;

// background_particle.c
EffectStart petal_start, firefly_start, mote_start;
EffectStep petal_step, firefly_step, mote_step;

// ring.c
EffectStart ring_start, warp_ring_start;
EffectStep ring_step, shaped_ring_step, dissolve_ring_step, fading_ring_step, stage_ring_step,
    pulsing_ring_step;

// bomb_ring.c
EffectStart barrier_start, last_barrier_start;
EffectStep blast_wave_step, blast_ellipse_step, blast_ellipse_mirrored_step, blast_octagon_step,
    knife_ring_step, slash_step, barrier_step, last_barrier_step;

// Rises from 0 to 1 over `frames`, ever more slowly, and then falls back.
static inline float effect_ease_out(const Effect *effect, float frames) {
    float left = 1.0F - timer_value(&effect->age) / frames;
    return 1.0F - left * left;
}

// In the draw phase: fireflies and motes move on screen.
void background_particles_drift(Sim *sim);
// Whether any script of the effects could tell where it was last drawn.
bool effects_need_drawn_places(const Sim *sim);
