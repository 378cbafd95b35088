// Enemies: their state, and what the rest of the game asks of them.
//
//     SLOT_SET_EACH(slot, world->enemies.live, ENEMY_CAPACITY) { ... world->enemies.slots[slot] }
//
// Links between enemies are slot numbers. Like the original's pointers, they go on naming a slot
// after its enemy has gone or been replaced.
#pragma once

#include "sim/anm/anm_vm.h"
#include "sim/bullet/pattern.h"
#include "sim/ecl/script.h"
#include "sim/ecl/timeline.h"
#include "sim/enemy/trail.h"

enum {
    NO_ENEMY = -1,
    NO_LASER = -1,
    NO_AURA = -1,
    NO_SUB = -1,
    NO_LIMIT = -1, // as a timeout or a life threshold
    BOSS_SLOT_COUNT = 8,
    ENEMY_LAYER_COUNT = 4,
    ENEMY_FIRST_UPPER_LAYER = 2, // from here on they are drawn over the player
    ENEMY_THRESHOLD_COUNT = 4,
    ENEMY_EXTRA_SPRITE_COUNT = 2,
    ENEMY_LASER_SLOT_COUNT = 32,
    ENEMY_ORBIT_EFFECT_CAPACITY = 24,
    ENEMY_BONUS_CAP = 8000, // the most that one cleared bullet or enemy is worth
};

// Any other drop is an ItemType.
enum { DROP_NOTHING = -2, DROP_FROM_CYCLE = -1 };

typedef enum MoveMode { MOVE_COAST, MOVE_POLAR, MOVE_GLIDE, MOVE_ORBIT } MoveMode;

typedef struct EnemyMotion {
    uint8_t mode; // a MoveMode
    uint8_t easing;
    bool mirrored;
    bool bounded;
    Vec3 velocity;
    float angle, turn;
    float speed, acceleration;
    float orbit_angle, orbit_turn;
    float orbit_radius, orbit_growth;
    Vec3 origin; // a glide's start or an orbit's centre
    Vec3 glide;  // its whole way
    Timer remaining;
    int32_t duration;
    Vec3 previous_pos, moved;
    Vec2 bounds_min, bounds_max;
} EnemyMotion;

// What rank 0 and rank 32 add to a pattern.
typedef struct RankInfluence {
    float speed[2];
    int16_t count[2];
    int16_t layers[2];
} RankInfluence;

typedef struct EnemyGun {
    int32_t autofire_interval;
    Timer autofire_timer;
    uint32_t stored_instruction; // its offset in the file, or ECL_STOPPED
    bool storing;
    Vec2 offset;
    float hold_fire_squared;
    RankInfluence rank_influence;
    int32_t laser_slot;
    int16_t lasers[ENEMY_LASER_SLOT_COUNT]; // slots of the laser pool, or NO_LASER
    BulletPattern pattern;
} EnemyGun;

// In the order of a sprite set's scripts.
typedef enum EnemyPose {
    POSE_UNDECIDED = -1,
    POSE_IDLE,
    POSE_LEFT,
    POSE_RIGHT,
    POSE_LEFT_TO_IDLE,
    POSE_RIGHT_TO_IDLE,
    POSE_SPECIAL,
    POSE_COUNT,
} EnemyPose;

typedef struct EnemyLook {
    uint8_t layer;
    bool from_stage_anm;
    bool faces_movement;
    bool extras_follow; // they take the main sprite's offset instead of their own
    bool sparkles;
    bool flashed;    // by a hit, last frame
    uint8_t warning; // 0 to 3, as the phase's life runs out
    int8_t leaning;  // the EnemyPose that the sideways speed last asked for
    int16_t pose_scripts[POSE_COUNT];
    int8_t death_burst;   // an effect type, or negative
    uint8_t death_sparks; // counts from the first type of spark
    int16_t aura;         // an effect slot, or NO_AURA
    int16_t orbit_effect_count;
    int16_t orbit_effects[ENEMY_ORBIT_EFFECT_CAPACITY];
    float orbit_effect_radius;
    Color color; // outlives the main sprite's scripts
    bool has_extra[ENEMY_EXTRA_SPRITE_COUNT];
    AnmVm vm;
    AnmVm extras[ENEMY_EXTRA_SPRITE_COUNT];
} EnemyLook;

typedef enum DeathMode {
    DEATH_VANISH,
    DEATH_LINGER,
    DEATH_DROP_ONLY,
    DEATH_END_PHASE,
} DeathMode;

typedef struct Enemy {
    int16_t slot;
    Vec3 pos;       // relative to `anchor`
    Vec3 anchor;    // the master's position, for an attached familiar
    Vec3 field_pos; // their sum, as last computed

    bool is_boss;
    uint8_t boss_slot;
    bool takes_shots, hurts_on_contact, loses_life;
    bool hidden; // neither drawn nor touched
    bool stays_off_screen, immortal;
    bool bullet_like; // can be grazed, and is worth a bonus when cleared
    bool bomb_proof;
    bool rests_with_player; // halts while she bombs or is not in her normal state
    bool halted;
    bool survival_card;
    bool has_been_on_screen;
    bool has_died; // until it has life again

    bool is_familiar;
    bool attached;
    bool phased_out;   // a familiar while the player is a youkai
    bool lost_master;  // dies quietly at its next update
    uint8_t form_mask; // the bit that its instructions' rank masks must have
    int16_t master, previous_familiar, next_familiar; // a master's list starts at its own `next`
    int32_t familiar_tally;                           // summoned, less those shot down

    int32_t life, max_life, phase_life;
    int32_t last_damage;
    int32_t orb_tally;
    Vec2 hitbox, shot_box;
    Timer armour;
    Timer timer;
    int32_t timeout; // a value of `timer`, or NO_LIMIT
    int16_t timeout_sub, death_sub;
    int32_t thresholds[ENEMY_THRESHOLD_COUNT]; // negative when unused
    int16_t threshold_subs[ENEMY_THRESHOLD_COUNT];
    uint8_t death_mode; // a DeathMode
    int32_t score;
    int32_t drop, point_drops, power_drops;

    EnemyMotion motion;
    EclScript script;
    EnemyGun gun;
    EnemyLook look;
    Trail trail;
} Enemy;

typedef struct Enemies {
    uint64_t live[SLOT_SET_WORDS(ENEMY_CAPACITY)];
    // As the last update left them. Each layer is drawn from its highest slot down.
    uint64_t drawn[ENEMY_LAYER_COUNT][SLOT_SET_WORDS(ENEMY_CAPACITY)];
    int16_t bosses[BOSS_SLOT_COUNT]; // slots, or NO_ENEMY
    int16_t slots_used;              // those above have never held an enemy in this stage
    Timer clock;
    uint8_t difficulty_mask;      // fixed for the stage, even if a script sets the difficulty
    int32_t first_familiar_tally; // a practice start gives it to the first enemy
    uint16_t drop_count, drop_cycle;
    Timelines timelines;
    Enemy slots[ENEMY_CAPACITY];
    EclMemory ecl;
} Enemies;

// Draws two random numbers.
void enemies_begin_stage(Sim *sim);
// The play-time counters, the rank that time gives, the timelines and every enemy.
void enemies_update(Sim *sim);
void enemies_draw_phase(Sim *sim);

static inline bool enemy_is_alive(const Enemies *enemies, int slot) {
    return index_in(slot, ENEMY_CAPACITY) && slot_set_has(enemies->live, slot);
}

// NULL for NO_ENEMY.
static inline Enemy *enemy_at(Enemies *enemies, int slot) {
    return index_in(slot, ENEMY_CAPACITY) ? &enemies->slots[slot] : NULL;
}

// NULL for an empty boss slot. Quirk: a boss that died keeps its place, so it may not be alive.
static inline Enemy *enemy_boss(Enemies *enemies, int boss_slot) {
    return index_in(boss_slot, BOSS_SLOT_COUNT) ? enemy_at(enemies, enemies->bosses[boss_slot])
                                                : NULL;
}

bool enemies_any_boss(const Enemies *enemies);

// Takes all life from every mortal enemy that is no boss. Returns `bonus` plus what the bullet-like
// ones are worth, each up to `highest_score`; the caller awards it.
int32_t enemies_kill_all(Sim *sim, int32_t highest_score, int32_t bonus);
// Turns bullets and enemies into a bonus, awards it and shows it.
void enemies_clear_field_for_bonus(Sim *sim);

// Dooms the enemy's familiars, and takes it out of its own master's list.
void enemy_dismiss_familiars(Sim *sim, Enemy *enemy, bool reward);
// The length of a master's list. 0 for an enemy that has a master itself.
int enemy_count_familiars(const Enemies *enemies, const Enemy *enemy);

// What a spell card, a new phase and a death sub start with.
static inline void enemy_reset_rank_influence(Enemy *enemy) {
    enemy->gun.rank_influence = (RankInfluence){.speed = {-0.5F, 0.5F}};
}

static inline void enemy_forget_lasers(Enemy *enemy) {
    for (int i = 0; i < ENEMY_LASER_SLOT_COUNT; i++)
        enemy->gun.lasers[i] = NO_LASER;
}

// Where bullets and lasers leave from.
static inline Vec3 enemy_muzzle(const Enemy *enemy, Vec3 pos) {
    return vec3_add(pos, vec2_with_z(enemy->gun.offset, 0.0F));
}

// True on the frames when the enemy's timer reaches a multiple of `period`.
static inline bool enemy_timer_beats(const Enemy *enemy, int period) {
    return timer_advanced(&enemy->timer) && enemy->timer.current % period == 0;
}
