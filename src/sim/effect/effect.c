#include "sim/effect/effect.h"

#include "sim/effect/behaviour.h"
#include "sim/world.h"

static const struct {
    uint8_t script;
    uint8_t behaviour;
} TYPES[EFFECT_TYPE_COUNT] = {
#define EFFECT(id, name, script, behaviour) [id] = {script, BEHAVIOUR_##behaviour},
#include "sim/effect/effect_types.def"
#undef EFFECT
};

static const struct {
    EffectStart *start;
    EffectStep *step;
} BEHAVIOURS[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_SPARK] = {spark_start, spark_step},
    [BEHAVIOUR_BIG_SPARK] = {big_spark_start, spark_step},
    [BEHAVIOUR_ORBIT] = {orbit_start, orbit_step},
    [BEHAVIOUR_CONVERGE] = {converge_start, converge_step},
    [BEHAVIOUR_CONVERGE_SLOWLY] = {converge_start, converge_slowly_step},
    [BEHAVIOUR_SCATTER] = {scatter_start, scatter_step},
    [BEHAVIOUR_FOLLOW_PLAYER] = {NULL, follow_player_step},
    [BEHAVIOUR_RAY] = {ray_start, NULL},
    [BEHAVIOUR_PETAL] = {petal_start, petal_step},
    [BEHAVIOUR_FIREFLY] = {firefly_start, firefly_step},
    [BEHAVIOUR_MOTE] = {mote_start, mote_step},
    [BEHAVIOUR_RING] = {ring_start, ring_step},
    [BEHAVIOUR_SHAPED_RING] = {ring_start, shaped_ring_step},
    [BEHAVIOUR_WARP_RING] = {warp_ring_start, shaped_ring_step},
    [BEHAVIOUR_DISSOLVE_RING] = {ring_start, dissolve_ring_step},
    [BEHAVIOUR_FADING_RING] = {ring_start, fading_ring_step},
    [BEHAVIOUR_STAGE_RING] = {ring_start, stage_ring_step},
    [BEHAVIOUR_PULSING_RING] = {ring_start, pulsing_ring_step},
    [BEHAVIOUR_BLAST_WAVE] = {ring_start, blast_wave_step},
    [BEHAVIOUR_BLAST_ELLIPSE] = {ring_start, blast_ellipse_step},
    [BEHAVIOUR_BLAST_ELLIPSE_MIRRORED] = {ring_start, blast_ellipse_mirrored_step},
    [BEHAVIOUR_BLAST_OCTAGON] = {ring_start, blast_octagon_step},
    [BEHAVIOUR_KNIFE_RING] = {ring_start, knife_ring_step},
    [BEHAVIOUR_SLASH] = {ring_start, slash_step},
    [BEHAVIOUR_BARRIER] = {barrier_start, barrier_step},
    [BEHAVIOUR_LAST_BARRIER] = {last_barrier_start, last_barrier_step},
};

void effects_begin_stage(Sim *sim) {
    memset(&sim->world->effects, 0, sizeof sim->world->effects);
    sim->world->effects.keeps_drawn_places = effects_need_drawn_places(sim);
}

int effect_slot(const Sim *sim, const Effect *effect) {
    return (int)(effect - sim->world->effects.slots);
}

Effect *effect_at(Sim *sim, int slot) {
    return &sim->world->effects.slots[index_in(slot, EFFECT_CAPACITY) ? slot : EFFECT_DUMMY];
}

Effect *effect_fixed(Sim *sim, int fixed) {
    return effect_at(sim, EFFECT_FIRST_FIXED + fixed);
}

bool effect_is_live(const Sim *sim, const Effect *effect) {
    return slot_set_has(sim->world->effects.live, effect_slot(sim, effect));
}

void effect_free(Sim *sim, Effect *effect) {
    slot_set_remove(sim->world->effects.live, effect_slot(sim, effect));
}

void effect_set_script(Sim *sim, Effect *effect, int script) {
    anm_start(sim->anm, &effect->vm, ANM_BULLETS, script);
}

typedef struct Request {
    int type;
    Vec3 pos;
    Vec3 parameter;
    uint32_t color;
    bool no_depth_write; // some of the original's spawn functions forgot it
} Request;

static Effect *spawn_in(Sim *sim, int slot, const Request *request) {
    if (!index_in(request->type, EFFECT_TYPE_COUNT)) {
        sim_fault(sim, "effects", request->type, 0, "no such effect type");
        return effect_at(sim, EFFECT_DUMMY);
    }
    Effect *effect = effect_at(sim, slot);
    memset(effect, 0, sizeof *effect);
    slot_set_add(sim->world->effects.live, slot);
    effect->type = (uint8_t)request->type;
    effect->behaviour = TYPES[request->type].behaviour;
    effect->pos = request->pos;
    effect_set_script(sim, effect, TYPES[request->type].script);
    if (request->no_depth_write)
        effect->vm.no_depth_write = true;
    // Quirk: this overrides the colour and the alpha that the script has just set.
    effect->vm.color.argb = request->color;
    effect->vm.offset = (Vec3){0};
    if (BEHAVIOURS[effect->behaviour].start)
        BEHAVIOURS[effect->behaviour].start(sim, effect, request->parameter);
    return effect;
}

// Looks at each slot once, from the cursor round. Quirk: a count of 0 or less fills them all.
static Effect *spawn_in_pool(Sim *sim, const Request *request, int count) {
    Effects *effects = &sim->world->effects;
    const int ranges[][2] = {{effects->cursor, EFFECT_POOL_SIZE}, {0, effects->cursor}};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        int end = ranges[i][1];
        for (int slot = slot_set_next_free(effects->live, end, ranges[i][0]); slot < end;
             slot = slot_set_next_free(effects->live, end, slot + 1)) {
            Effect *effect = spawn_in(sim, slot, request);
            if (effect == effect_at(sim, EFFECT_DUMMY))
                return effect; // No such type, in this slot or any other.
            if (--count == 0) {
                effects->cursor = (slot + 1) % EFFECT_POOL_SIZE;
                return effect;
            }
        }
    }
    return effect_at(sim, EFFECT_DUMMY);
}

Effect *effect_spawn(Sim *sim, int type, Vec3 pos, int count, uint32_t color) {
    Request request = {.type = type, .pos = pos, .color = color, .no_depth_write = true};
    return spawn_in_pool(sim, &request, count);
}

Effect *effect_spawn_with(Sim *sim, int type, Vec3 pos, Vec3 parameter, int count, uint32_t color) {
    Request request = {.type = type, .pos = pos, .parameter = parameter, .color = color};
    return spawn_in_pool(sim, &request, count);
}

Effect *effect_spawn_aura(Sim *sim, int type, Vec3 pos, uint32_t color) {
    int slot = slot_set_next_free(sim->world->effects.live, EFFECT_FIRST_FIXED, EFFECT_POOL_SIZE);
    if (slot == EFFECT_FIRST_FIXED)
        return effect_at(sim, EFFECT_DUMMY);
    return spawn_in(sim, slot, &(Request){.type = type, .pos = pos, .color = color});
}

Effect *effect_spawn_fixed(Sim *sim, int type, Vec3 pos, int fixed, uint32_t color) {
    return effect_spawn_fixed_with(sim, type, pos, (Vec3){0}, fixed, color);
}

Effect *effect_spawn_fixed_with(Sim *sim, int type, Vec3 pos, Vec3 parameter, int fixed,
                                uint32_t color) {
    Request request = {type, pos, parameter, color, .no_depth_write = true};
    return spawn_in(sim, EFFECT_FIRST_FIXED + fixed, &request);
}

void effects_update(Sim *sim) {
    Effects *effects = &sim->world->effects;
    bool frozen = sim->world->game.death_freeze;
    SLOT_SET_EACH (slot, effects->live, EFFECT_CAPACITY) {
        Effect *effect = &effects->slots[slot];
        effect->updated = true;
        if (frozen && !effect->runs_when_frozen)
            continue;
        EffectStep *step = BEHAVIOURS[effect->behaviour].step;
        if ((step && !step(sim, effect)) || anm_run(sim->anm, &effect->vm))
            slot_set_remove(effects->live, slot);
        else
            timer_tick(&effect->age, sim->tempo);
    }
}
