// What a hit during a boss's Last Spell does instead of killing: the card melts away.
#include "sim/player/bombs/kit.h"

enum { RING_FRAMES = 90, PRACTICE_RING_FRAMES = 30, BRIGHTEN_FRAME = 60, BRIGHTEN_FRAMES = 60 };

static void begin(Sim *sim, Bomb *bomb) {
    World *world = sim->world;
    effect_spawn(sim, EFFECT_BURST, bomb->origins[0], 1, BOMB_BURST_COLOR);
    sim_play_sound(sim, SOUND_GUN);

    // The sprite's x is the ring's radius, and its y the height of the waves.
    const Vec3 tight = {8.0F, 64.0F, 0.0F};
    int frames = game_is_spell_practice(&world->game) ? PRACTICE_RING_FRAMES : RING_FRAMES;
    Effect *ring = effect_spawn_fixed(sim, EFFECT_DISSOLVE_RING, bomb->origins[0], FIXED_BOMB,
                                      BOMB_BURST_COLOR);
    anm_tween_pos(&ring->vm, frames, ANM_EASE_OUT_CUBE, tight, (Vec3){.x = 128.0F});
    ring->vm.pos = tight;
    ring->ring = (EffectRing){.segments = 64, .radius = tight.x, .width = 15.0F, .waves = 6.0F};

    for (int i = 0; i < BOSS_SLOT_COUNT; i++) {
        Enemy *boss = enemy_boss(&world->enemies, i);
        if (boss)
            boss->takes_shots = false;
    }
}

static void shade(Sim *sim, Bomb *bomb) {
    int elapsed = int_max(bomb->timer.current - BRIGHTEN_FRAME, 0);
    uint32_t grey = (uint32_t)(0x40 + elapsed * 0xB0 / BRIGHTEN_FRAMES);
    bomb_tint(sim, grey * 0x010101U);
}

const Choreography DISSOLVE_BOMB = {.begin = begin, .shade = shade};
