// How shots move once they are fired.
#include "sim/player/steps.h"

enum {
    HOMING_FRAMES = 40,
    // A timed laser's clock stands still above the first of these.
    LASER_CLOCK_RUNS_BELOW = 100,
    LASER_FADING_FRAMES = 70,
    LASER_CUT_SHORT_FRAMES = 20,
};

#define HOMING_INERTIA 4.0F
#define HOMING_TOP_SPEED 10.0F
#define LASER_DEPTH 0.44F
#define LASER_SPRITE_LENGTH 14.0F
#define LASER_CENTRE_ABOVE_OPTION 208.0F
#define LASER_TRAIL_WIDTH 16.0F
#define LASER_YOUKAI_RGB 0xFFD0B0U

static void paint(Shot *shot, uint32_t rgb) {
    shot->vm.color.argb = (shot->vm.color.argb & ~RGB_MASK) | rgb;
}

static void speed_up(Shot *shot) {
    Vec2 old = shot->velocity;
    float length = sqrtf(old.x * old.x + old.y * old.y);
    shot->speed += 1.0F / 3.0F;
    shot->velocity = (Vec2){old.x * shot->speed / length, old.y * shot->speed / length};
}

static void fly_homing(const Player *player, Shot *shot) {
    if (shot->state == SHOT_FLYING) {
        Vec2 way = vec3_xy(vec3_sub(player->homing_target, shot->pos));
        if (player_has_target(player) && shot->age.current < HOMING_FRAMES &&
            timer_advanced(&shot->age))
            shot->speed = player_steer(&shot->velocity, shot->speed, way, HOMING_INERTIA);
        else if (shot->speed < HOMING_TOP_SPEED)
            speed_up(shot);
    }
    shot->angle = vec2_angle(shot->velocity);
}

static void fly_missile(Sim *sim, Shot *shot) {
    if (shot->state == SHOT_FLYING)
        shot->velocity.y -= rng_float_range(sim->rng, 0.1F) + 0.27F;
}

static bool lasers_forbidden(const World *world) {
    return world->dialogue.active || world->player.bomb.active || world->game.final_spell;
}

static void dress_laser(const World *world, Shot *shot) {
    shot->pos.z = LASER_DEPTH;
    paint(shot, gauge_is_extremely_youkai(&world->stats) ? LASER_YOUKAI_RGB : RGB_MASK);
}

// No retail shot table uses it. Quirk: it never returns to its origin, so its reach halves each
// frame, less what its velocity makes up.
static bool fly_timed_laser(Sim *sim, Shot *shot, int slot) {
    World *world = sim->world;
    ShotLaser *laser = &world->player.shots.lasers[shot->laser_slot];
    Timer *left = &laser->time_left;
    if (lasers_forbidden(world) && left->current > LASER_CUT_SHORT_FRAMES)
        timer_set(left, LASER_CUT_SHORT_FRAMES);
    if (left->current <= 0) {
        laser->shot = NO_SHOT;
        return false;
    }
    if (world->player.state == PLAYER_DYING)
        return false;
    if ((laser->shot != slot || left->current <= LASER_FADING_FRAMES) && shot->vm.halted)
        anm_interrupt(&shot->vm, LASER_END_INTERRUPT);

    shot->pos.x += shot->laser_drift;
    shot->vm.scale.y = shot->pos.y / LASER_SPRITE_LENGTH;
    shot->size.y = shot->pos.y;
    shot->pos.y /= 2.0F;
    if (left->current < LASER_CLOCK_RUNS_BELOW)
        timer_decrement(left, sim->tempo);
    dress_laser(world, shot);
    return true;
}

static void drag_trail(Sim *sim, Shot *shot) {
    for (int i = 0; i < shot->trail_count; i++) {
        Vec2 point = vec3_xy(shot->trail[2 * i]);
        if (point.x != SHOT_TRAIL_UNSET)
            damage_rect(sim, point, (Vec2){LASER_TRAIL_WIDTH, FIELD_HEIGHT}, 0, 1)->sparkless =
                true;
    }
    for (int i = SHOT_TRAIL_LENGTH - 1; i > 0; i--) {
        shot->trail[i] = shot->trail[i - 1];
        shot->trail[i].y -= 1.0F;
    }
    shot->trail[0] = shot->pos;
}

static bool fly_option_laser(Sim *sim, Shot *shot, int slot) {
    World *world = sim->world;
    Player *player = &world->player;
    ShotLaser *laser = &player->shots.lasers[shot->laser_slot];
    const Option *doll = &player->options[OPTION_DOLL_SLOT];
    // Quirk: on the frame that it is let go, it still follows the doll and hurts along its trail.
    if (laser->shot != slot || lasers_forbidden(world) || !player_is_shooting(player) ||
        player->state == PLAYER_DYING) {
        anm_interrupt(&shot->vm, LASER_END_INTERRUPT);
        laser->shot = NO_SHOT;
        shot->flight = SHT_FLIGHT_STRAIGHT;
    }
    if (doll->state == OPTION_GONE) {
        laser->shot = NO_SHOT;
        return false;
    }
    drag_trail(sim, shot);
    shot->pos = doll->pos;
    shot->pos.y -= LASER_CENTRE_ABOVE_OPTION;
    shot->size.y = FIELD_HEIGHT;
    dress_laser(world, shot);
    return true;
}

// False when the shot is over.
static bool fly(Sim *sim, Shot *shot, int slot) {
    switch (shot->flight) {
    case SHT_FLIGHT_HOMING:
        fly_homing(player_of(sim), shot);
        return true;
    case SHT_FLIGHT_MISSILE:
        fly_missile(sim, shot);
        return true;
    case SHT_FLIGHT_TIMED_LASER:
        return fly_timed_laser(sim, shot, slot);
    case SHT_FLIGHT_OPTION_LASER:
        return fly_option_laser(sim, shot, slot);
    default:
        return true;
    }
}

// Not the VM's own size, which a hit animation that keeps the sprite leaves at zero.
static bool is_in_view(const Sim *sim, const Shot *shot) {
    const AnmSprite *sprite = anm_sprite_of(sim->anm->library, &shot->vm);
    Vec2 size = sprite ? (Vec2){sprite->width, sprite->height} : (Vec2){0};
    return field_touches(shot->pos.x, shot->pos.y, size.x, size.y);
}

// Quirk: drawing a red trail leaves the laser itself red, which shows once it is let go.
static void take_trail_color(Shot *shot) {
    if (!shot->trail_reddened)
        return;
    paint(shot, SHOT_RED_RGB);
    shot->trail_reddened = false;
}

static bool update_shot(Sim *sim, Shot *shot, int slot) {
    take_trail_color(shot);
    if (!fly(sim, shot, slot))
        return false;
    shot->pos.x += sim->tempo->speed * shot->velocity.x;
    shot->pos.y += sim->tempo->speed * shot->velocity.y;

    bool in_view = shot_is_laser(shot) || is_in_view(sim, shot);
    bool ended = anm_run(sim->anm, &shot->vm);
    timer_tick(&shot->age, sim->tempo);
    return in_view && !ended;
}

void shots_update(Sim *sim) {
    if (sim->world->game.death_freeze)
        return;
    Shots *shots = &player_of(sim)->shots;
    SLOT_SET_EACH (slot, shots->live, SHOT_CAPACITY) {
        Shot *shot = &shots->slots[slot];
        if (!update_shot(sim, shot, slot)) {
            shot->state = SHOT_FREE;
            slot_set_remove(shots->live, slot);
        }
    }
}

void shots_draw_phase(Sim *sim) {
    Shots *shots = &player_of(sim)->shots;
    bool extreme = gauge_is_extremely_youkai(&sim->world->stats);
    SLOT_SET_EACH (slot, shots->live, SHOT_CAPACITY) {
        Shot *shot = &shots->slots[slot];
        if (shot->vm.tag != 0)
            shot->vm.rotation.z = shot->angle;
        if (shot->reddened)
            paint(shot, SHOT_RED_RGB);
        if (shot->look == SHT_LOOK_TRAIL) {
            take_trail_color(shot);
            shot->trail_reddened = extreme && shot->state == SHOT_FLYING && shot->trail_count > 0 &&
                                   shot->trail[0].x != SHOT_TRAIL_UNSET;
        }
        if (shot->state == SHOT_SPENT) { // only then may its script have it drawn in 3D
            shot->vm.pose_changed |= shot->vm.tag != 0;
            anm_take_pose(&shot->vm);
        }
    }
}
