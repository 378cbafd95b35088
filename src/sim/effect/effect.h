// Particles, auras and rings. They are part of the simulation because they draw random numbers,
// and how many they draw depends on how full their pool is.
#pragma once

#include "base/slot_set.h"
#include "sim/anm/anm_vm.h"
#include "sim/sim.h"

typedef enum EffectType {
#define EFFECT(id, name, script, behaviour) EFFECT_##name = (id),
#include "sim/effect/effect_types.def"
#undef EFFECT
    EFFECT_TYPE_COUNT
} EffectType;

// Slots that belong to one user each.
typedef enum FixedEffect {
    FIXED_INVULNERABILITY,
    FIXED_SPELL_RING,
    FIXED_FOCUS_AURA,
    FIXED_DEATH_BURST,
    FIXED_BOMB, // four slots
    FIXED_GAUGE_AURA = FIXED_BOMB + 4,
    FIXED_INNER_WARP,
    FIXED_OUTER_WARP,
    FIXED_DEATHBOMB_RING,
    FIXED_STAGE_RING,
    FIXED_EFFECT_COUNT,
} FixedEffect;

enum {
    EFFECT_POOL_SIZE = 512,
    EFFECT_FIRST_FIXED = EFFECT_POOL_SIZE + 128, // auras lie between the two
    EFFECT_CAPACITY = EFFECT_FIRST_FIXED + FIXED_EFFECT_COUNT,
    EFFECT_DUMMY = EFFECT_CAPACITY, // what a failed spawn gives: writable, never live
};

#define EFFECT_WHITE 0xFFFFFFFFU

typedef enum EffectLayer {
    EFFECT_LAYER_FIELD,
    EFFECT_LAYER_OVER_BULLETS,
    EFFECT_LAYER_ORBIT,           // a billboard under the field's flat camera
    EFFECT_LAYER_BACKGROUND,      // a billboard in the stage's space
    EFFECT_LAYER_BACKGROUND_FLAT, // among those, but at a screen position (the stage's sparkles)
} EffectLayer;

// A textured band around `Effect.center`.
typedef struct EffectRing {
    int32_t segments;
    float radius;
    float width;
    float angle;
    float amplitude; // of the waves; with no waves, an ellipse's other radius; 0 for a circle
    float waves;
    float phase; // of the waves, or the ellipse's rotation
} EffectRing;

// Set by the enemy that the effect circles, like `Effect.center`.
typedef struct EffectOrbit {
    Vec3 axis;
    float radius;
    float angle;
    bool released; // fades out and ends
    uint8_t released_frames;
} EffectOrbit;

// Owners keep slots past an effect's end and write to them, so no two fields share storage.
typedef struct Effect {
    uint8_t type;      // an EffectType
    uint8_t behaviour; // private
    uint8_t layer;     // an EffectLayer
    bool is_ring;
    bool updated; // it is not drawn before its first update
    bool runs_when_frozen;
    Timer age;
    Vec3 pos;
    Vec3 vel;
    Vec3 acceleration;
    Vec3 center; // also where a particle is in the stage's space
    Vec2 direction;
    Vec2 drift; // on screen, towards the boss and away from the player
    float pull;
    EffectRing ring;
    EffectOrbit orbit;
    AnmVm vm;
} Effect;

typedef struct Effects {
    uint64_t live[SLOT_SET_WORDS(EFFECT_CAPACITY + 1)];
    int cursor;
    bool has_motes; // or fireflies, at any time in this stage
    bool keeps_drawn_places;
    Effect slots[EFFECT_CAPACITY + 1];
} Effects;

void effects_begin_stage(Sim *sim);
void effects_update(Sim *sim);
// Follows the stage's.
void effects_draw_phase(Sim *sim);

// On screen, or for a billboard in its camera's space. A ring has none.
static inline Vec3 effect_drawn_pos(const Effect *effect) {
    const float depth = 0.07F;
    if (effect->layer != EFFECT_LAYER_FIELD && effect->layer != EFFECT_LAYER_OVER_BULLETS)
        return effect->pos;
    return vec3_add((Vec3){effect->pos.x + FIELD_LEFT, effect->pos.y + FIELD_TOP, depth},
                    effect->vm.offset);
}

// The spawns give the last effect made, or the dummy. `color` is ARGB.
Effect *effect_spawn(Sim *sim, int type, Vec3 pos, int count, uint32_t color);
Effect *effect_spawn_with(Sim *sim, int type, Vec3 pos, Vec3 parameter, int count, uint32_t color);
// In the auras' own pool (the original's "high" one).
Effect *effect_spawn_aura(Sim *sim, int type, Vec3 pos, uint32_t color);
// Replace what is in a FixedEffect slot.
Effect *effect_spawn_fixed(Sim *sim, int type, Vec3 pos, int fixed, uint32_t color);
Effect *effect_spawn_fixed_with(Sim *sim, int type, Vec3 pos, Vec3 parameter, int fixed,
                                uint32_t color);

// A World holds no pointers, so owners keep the slot number.
int effect_slot(const Sim *sim, const Effect *effect);
// Live or not. The dummy for a number out of range, such as -1.
Effect *effect_at(Sim *sim, int slot);
Effect *effect_fixed(Sim *sim, int fixed);
bool effect_is_live(const Sim *sim, const Effect *effect);
void effect_free(Sim *sim, Effect *effect);
// Starts another script of etama.anm on it.
void effect_set_script(Sim *sim, Effect *effect, int script);
// Keeps the fireflies in view when the stage's camera jumps.
void effects_shift_fireflies(Sim *sim, Vec3 distance);
