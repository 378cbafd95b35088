// Four barriers, ten frames apart. Each is an effect that shrinks to a square and then closes.
#include "sim/player/bombs/kit.h"

enum {
    BARRIER_COUNT = 4,
    BARRIER_PERIOD = 10,
    // In etama.anm. The first barrier keeps its effect's own script.
    BARRIER_SCRIPTS = 88,
    LAST_BARRIER_SCRIPTS = 92,
    FIRST_EMBLEM_SCRIPT = 21,
    SIDE_DAMAGE = 60,
};

// One bit below the true value, as in the original.
#define HALF_ROOT_TWO 0.70710671F

static void begin(Sim *sim, Bomb *bomb) {
    sim_play_sound(sim, SOUND_GUN);
    for (int i = 0; bomb->last_spell && i < BOMB_EMBLEM_COUNT; i++)
        player_start_script(sim, &bomb->sprites[i], FIRST_EMBLEM_SCRIPT + i);
}

static void raise_barrier(Sim *sim, const Bomb *bomb, int index) {
    static const int LAST_SPELL_CANCEL_LIVES[BARRIER_COUNT] = {100, 40, 100, 100};
    Vec3 pos = player_of(sim)->pos;
    int cancel_life = bomb->last_spell ? LAST_SPELL_CANCEL_LIVES[index] : 40;
    cancel_circle(sim, vec3_xy(pos), 100.0F, 1.0F, cancel_life, CANCEL_TO_STAR);
    damage_circle(sim, vec3_xy(pos), 100.0F, 1.0F, 40, 70)->period = 5;

    Vec3 angle_radius_width = {(float)(index + 2) * PI / 8.0F, 1.0F, 4.0F};
    Effect *barrier =
        effect_spawn_fixed_with(sim, bomb->last_spell ? EFFECT_LAST_BARRIER : EFFECT_BARRIER,
                                bomb->last_spell ? bomb->origins[0] : pos, angle_radius_width,
                                FIXED_BOMB + index, EFFECT_WHITE);
    int scripts = bomb->last_spell ? LAST_BARRIER_SCRIPTS : BARRIER_SCRIPTS;
    if (index > 0)
        effect_set_script(sim, barrier, scripts + index);
}

static void step(Sim *sim, Bomb *bomb) {
    int index = bomb->timer.current / BARRIER_PERIOD;
    if (index < BARRIER_COUNT && bomb_every(bomb, BARRIER_PERIOD))
        raise_barrier(sim, bomb, index);
    for (int i = 0; bomb->last_spell && i < BOMB_EMBLEM_COUNT; i++)
        anm_run(sim->anm, &bomb->sprites[i]);
}

void bomb_close_barrier(Sim *sim, Vec2 centre, float angle, float radius, float width,
                        bool last_spell) {
    if (last_spell)
        bomb_jolt(sim);
    bomb_flash(sim, last_spell ? 0x8F6060F0 : 0x8FF08080);

    float reach = radius * HALF_ROOT_TWO;
    float bearing = angle + PI / 4.0F;
    for (int side = 0; side < 4; side++) {
        if (bearing >= PI)
            bearing -= TWO_PI;
        Vec2 middle = vec2_add(vec2_from_polar(bearing, reach), centre);
        // A side lies at right angles to its bearing, which is the next side's bearing.
        bearing = angle_add(bearing, HALF_PI);
        Area *hurting = damage_rect(sim, middle, (Vec2){reach * 8.0F, width * 4.0F},
                                    last_spell ? 100 : 70, SIDE_DAMAGE);
        hurting->period = last_spell ? 2 : 4;
        area_rotate(hurting, bearing);
        Area *cancelling = cancel_rect(sim, middle, (Vec2){reach * 4.0F, width * 4.0F},
                                       last_spell ? 150 : 100, CANCEL_TO_STAR);
        area_rotate(cancelling, bearing);
    }
}

const Choreography YUKARI_BOMB = {.begin = begin, .step = step};
