// Her bats gather in a cross around her. The damage comes from their shots.
#include "sim/player/bombs/kit.h"

enum { GATHER_FRAMES = 60, RING_PERIOD = 10, BLAZE_INTERRUPT = 2, CROSS_FROM_SHOT_FRAME = 5 };

#define CROSS_WIDTH 96.0F
#define CROSS_LENGTH 800.0F

static void begin(Sim *sim, Bomb *bomb) {
    sim_play_sound(sim, SOUND_GUN);
    sim_play_sound(sim, SOUND_RELEASE);
    for (int i = 0; i < OPTION_COUNT; i++)
        bomb->origins[i] = player_of(sim)->options[i].anchor;
}

static void place_bats(Player *player, const Bomb *bomb) {
    // Each post is reached from the one before, which decides the rounding.
    static const Vec3 STRIDES[OPTION_COUNT] = {{-32, 0, 0}, {32, -32, 0}, {0, 64, 0}, {32, -32, 0}};
    float share = bomb_ease_in(bomb, GATHER_FRAMES);
    Vec3 post = player->pos;
    for (int i = 0; i < OPTION_COUNT; i++) {
        post = vec3_add(post, STRIDES[i]);
        player->options[i].anchor = bomb->timer.current < GATHER_FRAMES
                                        ? vec3_approach(bomb->origins[i], post, share)
                                        : post;
    }
}

static void send_ring(Sim *sim, const Bomb *bomb) {
    Effect *ring = bomb_spawn_shock_ring(sim);
    ring->ring.waves = 4.0F;
    Vec2 reach = {192.0F, rng_float_range(sim->rng, 128.0F)};
    bomb_release_shock_ring(sim, ring, reach, 64.0F, bomb->last_spell ? 128.0F : 64.0F);
}

static void step(Sim *sim, Bomb *bomb) {
    Player *player = player_of(sim);
    place_bats(player, bomb);
    if (bomb->timer.current < GATHER_FRAMES)
        return;
    if (bomb_at(bomb, GATHER_FRAMES)) {
        player->speed_factor = bomb->last_spell ? 3.0F : 2.0F;
        for (int i = 0; i < OPTION_COUNT; i++)
            anm_interrupt(&player->options[i].vm, BLAZE_INTERRUPT);
    }

    Vec2 pos = vec3_xy(player->pos);
    cancel_circle(sim, pos, CROSS_WIDTH, 0.0F, 0, CANCEL_TO_STAR);
    if (player->shot_timer.current >= CROSS_FROM_SHOT_FRAME) {
        cancel_rect(sim, pos, (Vec2){CROSS_WIDTH, CROSS_LENGTH}, 0, CANCEL_TO_STAR);
        cancel_rect(sim, pos, (Vec2){CROSS_LENGTH, CROSS_WIDTH}, 0, CANCEL_TO_STAR);
    }
    if (bomb_every(bomb, RING_PERIOD))
        send_ring(sim, bomb);
    for (int i = 0; bomb_at(bomb, bomb->duration - 1) && i < OPTION_COUNT; i++)
        option_restart(&player->options[i]);
}

const Choreography REMILIA_BOMB = {.begin = begin, .step = step};
