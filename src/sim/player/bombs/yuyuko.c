// Rings of butterflies spiral outwards. The Last Spell adds waves of large, fast ones.
#include "sim/player/bombs/kit.h"

enum {
    RING_SIZE = 16,
    AREA_LIFE = 500,
    LARGE_SCRIPT = 20,
    FIRST_WAVE = 60,
    WAVES_END = 200,
    WAVE_PERIOD = 20,
};

#define FARTHEST 500.0F

static void release(Sim *sim, BombPiece *butterfly, int script, float angle, float speed) {
    butterfly->state = PIECE_FLYING;
    player_start_script(sim, &butterfly->vm, script);
    butterfly->pos = butterfly->centre = player_of(sim)->pos;
    butterfly->angle = angle;
    butterfly->radius = 0.0F;
    butterfly->speed = speed;
}

static void begin(Sim *sim, Bomb *bomb) {
    static const struct {
        int script;
        float turn;
        float speed;
    } RINGS[] = {
        {18, PI / 240.0F, 2.0F},
        {19, -PI / 240.0F, 2.0F},
        {18, PI / 200.0F, 1.5F},
        {19, -PI / 200.0F, 1.5F},
    };
    for (int ring = 0; ring < COUNT_OF(RINGS); ring++) {
        for (int i = 0; i < RING_SIZE; i++) {
            BombPiece *butterfly = &bomb->pieces[ring * RING_SIZE + i];
            float angle = (float)i * PI / 8.0F - PI;
            release(sim, butterfly, RINGS[ring].script, angle, RINGS[ring].speed);
            butterfly->turn = RINGS[ring].turn;
            piece_arm(sim, butterfly, 24.0F, 24.0F, AREA_LIFE, 50)->most_dealt = 800;
        }
    }
    effect_spawn(sim, EFFECT_BOMB_GLOW, player_of(sim)->pos, 1, EFFECT_WHITE);
    sim_play_sound(sim, SOUND_CHARGE);
    if (bomb->last_spell)
        screen_shake(sim, 60, 16, 0);
    else
        screen_shake(sim, 120, 12, 0);
}

// Quirk: a large butterfly takes its direction from its slot, and its turn from the slot's last
// use.
static void release_wave(Sim *sim, Bomb *bomb) {
    float twist = rng_signed_range(sim->rng, PI);
    for (int i = 0, released = 0; i < BOMB_PIECE_CAPACITY && released < RING_SIZE; i++) {
        BombPiece *butterfly = &bomb->pieces[i];
        if (butterfly->state != PIECE_FREE)
            continue;
        release(sim, butterfly, LARGE_SCRIPT, angle_add((float)i * PI / 8.0F, twist), 8.0F);
        piece_arm(sim, butterfly, 64.0F, 64.0F, AREA_LIFE, 100)->most_dealt = 1200;
        released++;
    }
    sim_play_sound_at(sim, SOUND_BLAST, player_of(sim)->pos.x);
    screen_shake(sim, 30, 8, 0);
    bomb_flash(sim, 0xE0F0F0F0);
}

// False once it is gone.
static bool flutter(Sim *sim, BombPiece *butterfly) {
    Vec3 before = butterfly->pos;
    butterfly->radius += butterfly->speed;
    butterfly->angle = angle_add(butterfly->angle, butterfly->turn);
    Vec2 spoke = vec2_from_polar(butterfly->angle, butterfly->radius);
    butterfly->pos = vec3_add(vec2_with_z(spoke, 0.0F), butterfly->centre);
    butterfly->velocity = vec3_sub(butterfly->pos, before);
    if (butterfly->radius >= FARTHEST)
        return false;
    piece_carry_areas(sim, butterfly);
    return !anm_run(sim->anm, &butterfly->vm);
}

static void step(Sim *sim, Bomb *bomb) {
    int frame = bomb->timer.current;
    if (bomb->last_spell && frame >= FIRST_WAVE && frame < WAVES_END &&
        bomb_every(bomb, WAVE_PERIOD))
        release_wave(sim, bomb);
    for (int i = 0; i < BOMB_PIECE_CAPACITY; i++) {
        BombPiece *butterfly = &bomb->pieces[i];
        if (butterfly->state != PIECE_FREE && !flutter(sim, butterfly)) {
            butterfly->state = PIECE_FREE;
            piece_disarm(sim, butterfly);
        }
    }
}

const Choreography YUYUKO_BOMB = {.begin = begin, .step = step};
