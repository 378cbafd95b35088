// The parts of the player's update, and what they share. Private to this folder.
#pragma once

#include "formats/sht.h"
#include "formats/sound_table.h"
#include "sim/assets.h"
#include "sim/player/player.h"
#include "sim/world.h"

// Each character has these five scripts in the player's ANM, the human's first.
typedef enum PlayerPose {
    PLAYER_POSE_IDLE,
    PLAYER_POSE_LEFT,
    PLAYER_POSE_LEFT_TO_IDLE,
    PLAYER_POSE_RIGHT,
    PLAYER_POSE_RIGHT_TO_IDLE,
    PLAYER_POSE_COUNT,
} PlayerPose;

enum { LASER_END_INTERRUPT = 1 };

#define PLAYER_START_X (FIELD_WIDTH / 2.0F)
#define PLAYER_START_Y (FIELD_HEIGHT - 64.0F)
#define RGB_MASK 0x00FFFFFFU

static inline Player *player_of(Sim *sim) {
    return &sim->world->player;
}

static inline ShotType player_shot_type(const Sim *sim) {
    return sim->world->game.mode.shot;
}

// Box sizes and stock always come from the human's table.
static inline const Sht *player_human_table(const Sim *sim) {
    return &sim->assets->sht[0];
}

static inline const Sht *player_current_table(Sim *sim) {
    return &sim->assets->sht[player_focused(player_of(sim))];
}

static inline bool player_has_target(const Player *player) {
    return player->homing_target.x > -100.0F;
}

static inline bool player_is_shooting(const Player *player) {
    return player->shot_timer.current >= 0;
}

static inline bool shot_is_laser(const Shot *shot) {
    return shot->kind == SHT_KIND_LASER || shot->kind == SHT_KIND_LASER_2;
}

static inline Vec3 vec3_approach(Vec3 from, Vec3 to, float share) {
    return vec3_add(vec3_scale(vec3_sub(to, from), share), from);
}

// A script of the player's ANM.
void player_start_script(Sim *sim, AnmVm *vm, int script);
void player_strike_pose(Sim *sim, bool youkai, PlayerPose pose);
void player_reset_trail(Player *player);
void player_fault(Sim *sim, const char *what);

// Bends a homing velocity along `way` and returns its new speed. A larger `inertia` turns less.
float player_steer(Vec2 *velocity, float speed, Vec2 way, float inertia);

// movement.c
void player_move(Sim *sim);

// gauge.c
void player_move_gauge(Sim *sim);

// life.c
void player_update_life(Sim *sim);
// Unfreezes the field and takes the ring and the white silhouette away.
void player_close_deathbomb_window(Sim *sim);
// Invulnerability with a ring that shrinks as it runs out.
void player_raise_shield(Sim *sim, int frames);
