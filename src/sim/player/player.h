// The player: state, and the steps that the World calls. Collisions are in hit_test.h.
#pragma once

#include "base/buttons.h"
#include "sim/anm/anm_vm.h"
#include "sim/player/area.h"
#include "sim/player/bomb.h"
#include "sim/player/box.h"
#include "sim/player/option.h"
#include "sim/player/shot.h"
#include "sim/sim.h"

typedef enum PlayerState {
    PLAYER_NORMAL,
    PLAYER_RESPAWNING,
    PLAYER_DYING, // hit; a bomb still saves her while `deathbomb_frames` lasts
    PLAYER_INVULNERABLE,
} PlayerState;

// Quirk: a stage starts undecided, so that its first move counts as a switch either way. Until
// then, whatever asks for focus (`focus != FOCUS_OFF`) finds it on.
typedef enum Focus { FOCUS_OFF, FOCUS_ON, FOCUS_UNDECIDED } Focus;

typedef enum Heading {
    HEADING_NONE,
    HEADING_UP,
    HEADING_DOWN,
    HEADING_LEFT,
    HEADING_RIGHT,
    HEADING_UP_LEFT,
    HEADING_UP_RIGHT,
    HEADING_DOWN_LEFT,
    HEADING_DOWN_RIGHT,
    HEADING_COUNT,
} Heading;

enum { PLAYER_TRAIL_LENGTH = 16, PLAYER_AIMS_AT_NOTHING = -1 };

// Both coordinates of `homing_target` while there is none.
#define PLAYER_NO_TARGET (-999.0F)

typedef struct Player {
    Vec3 pos;
    PlayerState state;
    // As of her last move: a death leaves them behind, and a stage starts with them at zero.
    Box hit_box, graze_box, item_box;
    int cancel_item; // what the cancel area found by the last hit test turns bullets into

    Focus focus;    // follows the button at once
    bool is_youkai; // the character in play: follows `focus` after 7 frames; fixed for solos
    int focus_frames;
    Heading heading;
    float last_speed_x;
    float speed_factor; // bombs change it
    Vec3 trail[PLAYER_TRAIL_LENGTH];

    Timer state_timer;
    int deathbomb_frames; // no bomb starts while this is 0
    int clearing_frames;  // bullets vanish this much longer after a respawn
    bool last_spell_ready;
    bool dissolve_due;
    int bomb_cooldown; // the end of a spell card sets it
    bool bomb_latch;   // set through a bomb and its last frame; items read it

    Timer shot_timer;  // the firing cycle; -1 while not shooting
    Timer gauge_delay; // frames of rest before the gauge drifts back
    Timer gauge_ramp;  // frames of shooting, which speed the gauge up
    Timer gauge_lock;  // time orbs leave the gauge alone while it runs; items count it down
    int time_orb_step; // damage for each time orb; an enemy's tally starts at it
    uint8_t spark_count;

    // Enemies offer themselves each frame, after the player's update has cleared the first two.
    Vec3 homing_target;
    bool homing_on_boss;
    int aimed_enemy; // a slot, or PLAYER_AIMS_AT_NOTHING

    // Which of the fixed effect slots are hers at the moment.
    bool shows_shield, shows_focus_marker, shows_gauge_aura, shows_deathbomb_ring;

    AnmVm vm;
    Option options[OPTION_COUNT];
    AreaPool cancel_areas;
    AreaPool damage_areas;
    Shots shots;
    Bomb bomb;
} Player;

void player_begin_stage(Sim *sim);
void player_update(Sim *sim);
void player_draw_phase(Sim *sim);

// The nearest place that she can walk to.
Vec2 player_keep_in_field(Vec2 place);
// Where one frame of walking with these buttons would take her.
Vec2 player_next_place(const World *world, const Assets *assets, Buttons held);

// Neither dying nor respawning.
static inline bool player_in_play(const Player *player) {
    return player->state == PLAYER_NORMAL || player->state == PLAYER_INVULNERABLE;
}

static inline bool player_focused(const Player *player) {
    return player->focus != FOCUS_OFF;
}

// The angle from a point to the player. Straight down from on top of her.
static inline float player_angle_from(const Player *player, Vec2 point) {
    Vec2 way = vec2_sub(vec3_xy(player->pos), point);
    return way.x == 0.0F && way.y == 0.0F ? HALF_PI : vec2_angle(way);
}

// This frame's damage to an enemy's box from shots and damage areas, before the enemy's own limits.
// `orb_tally` is the enemy's count towards its next time orb. `hit_by_bomb` may be NULL; it is
// left alone on the frames of slow motion that deal nothing.
int player_damage_enemy(Sim *sim, Vec3 centre, Vec2 size, int32_t *orb_tally, bool *hit_by_bomb);
