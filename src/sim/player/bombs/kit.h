// What the bombs' choreographies share. Each character's file serves her bomb and her Last Spell.
#pragma once

#include "sim/player/steps.h"

#define BOMB_BURST_COLOR 0xFF4040FFU
#define BOMB_GREY_TINT 0x404040U
#define BOMB_BLUE_TINT 0x2020D0U

// `begin` runs once, just before the first `step`.
typedef struct Choreography {
    void (*begin)(Sim *sim, Bomb *bomb);
    void (*step)(Sim *sim, Bomb *bomb);
    // Tints and veils the field. NULL for the bomb's own steady tint.
    void (*shade)(Sim *sim, Bomb *bomb);
} Choreography;

extern const Choreography REIMU_BOMB, YUKARI_BOMB, MARISA_BOMB, ALICE_BOMB, SAKUYA_BOMB,
    REMILIA_BOMB, YOUMU_BOMB, YUYUKO_BOMB, DISSOLVE_BOMB;

// True once, even in slow motion.
static inline bool bomb_at(const Bomb *bomb, int frame) {
    return timer_just_reached(&bomb->timer, frame);
}

static inline bool bomb_every(const Bomb *bomb, int frames) {
    return timer_advanced(&bomb->timer) && bomb->timer.current % frames == 0;
}

// From 0 at the bomb's start to 1 after that many frames, slowly at first.
static inline float bomb_ease_in(const Bomb *bomb, int frames) {
    float share = timer_value(&bomb->timer) / (float)frames;
    return share * share;
}

// Darkens the background towards `rgb`, fading in and out with the bomb.
void bomb_tint(Sim *sim, uint32_t rgb);
// The short shake of an explosion.
void bomb_jolt(Sim *sim);
void bomb_flash(Sim *sim, uint32_t argb);

// A red band that spreads from the player and fades. Four are out at a time.
Effect *bomb_spawn_shock_ring(Sim *sim);
// `reach` holds the final radius and height of the waves.
void bomb_release_shock_ring(Sim *sim, Effect *ring, Vec2 reach, float width, float last_width);

// Gives a piece a cancel circle and a damage circle, and returns the second.
// Quirk: a piece keeps the two slots after its areas are gone, and goes on moving or ending
// whatever takes their place.
Area *piece_arm(Sim *sim, BombPiece *piece, float cancel_radius, float damage_radius, int life,
                int damage);
void piece_attach(Sim *sim, BombPiece *piece, const Area *cancel, const Area *damage);
Area *piece_damage_area(Sim *sim, const BombPiece *piece);
void piece_carry_areas(Sim *sim, const BombPiece *piece);
void piece_disarm(Sim *sim, BombPiece *piece);
