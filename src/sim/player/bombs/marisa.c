// A fan of beams that covers everything above her.
#include "sim/player/bombs/kit.h"

enum {
    BEAM_SCRIPTS = 30,
    LAST_BEAM_SCRIPTS = 35,
    ODD_RING_SCRIPT = 92, // in etama.anm
    RING_PERIOD = 10,
    IDLE_PERIOD = 4,
};

static void begin(Sim *sim, Bomb *bomb) {
    if (bomb->last_spell)
        sim_play_sound(sim, SOUND_GUN);
    sim_play_sound(sim, SOUND_MASTER_SPARK);
    int scripts = bomb->last_spell ? LAST_BEAM_SCRIPTS : BEAM_SCRIPTS;
    for (int i = 0; i < BOMB_SPRITE_COUNT; i++)
        player_start_script(sim, &bomb->sprites[i], scripts + i);
    screen_rumble(sim, 16, 120, 60, 120);
}

static void send_ring(Sim *sim, const Bomb *bomb) {
    bool odd = bomb->rounds % 2;
    Effect *ring = bomb_spawn_shock_ring(sim);
    if (odd)
        effect_set_script(sim, ring, ODD_RING_SCRIPT);
    bomb_release_shock_ring(sim, ring, (Vec2){.x = 128.0F}, 32.0F, 64.0F);
}

static void burn(Sim *sim, const Bomb *bomb) {
    Vec3 pos = player_of(sim)->pos;
    Vec2 sky_centre = {FIELD_WIDTH / 2.0F, pos.y / 2.0F};
    Vec2 sky = {FIELD_WIDTH, pos.y};
    cancel_rect(sim, sky_centre, sky, 0, CANCEL_TO_STAR);
    damage_rect(sim, (Vec2){pos.x, sky_centre.y}, (Vec2){128.0F, pos.y}, 0, 12)->sparkless = true;
    damage_rect(sim, sky_centre, sky, 0, bomb->last_spell ? 7 : 6)->sparkless = true;
}

static void step(Sim *sim, Bomb *bomb) {
    if (bomb->last_spell && bomb_every(bomb, RING_PERIOD))
        send_ring(sim, bomb);
    if (timer_advanced(&bomb->timer) && bomb->timer.current % IDLE_PERIOD != 0)
        burn(sim, bomb);
    for (int i = 0; i < BOMB_SPRITE_COUNT; i++)
        anm_run(sim->anm, &bomb->sprites[i]);
}

const Choreography MARISA_BOMB = {.begin = begin, .step = step};
