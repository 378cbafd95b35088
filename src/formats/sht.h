// SHT files: a character's speeds and box sizes, and the shots fired at each power level.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/vec.h"

enum {
    SHT_HEADER_SIZE = 56,
    SHT_LEVEL_SIZE = 8,
    SHT_SHOT_SIZE = 56,
    SHT_LEVEL_CAPACITY = 32,
    SHT_SHOT_CAPACITY = 1024,
};

// How a shot leaves the player.
typedef enum ShtLaunch {
    SHT_LAUNCH_PLAIN,
    SHT_LAUNCH_AT_ENEMY,
    SHT_LAUNCH_UNLESS_BOMBING,
    SHT_LAUNCH_UNLESS_BOMBING_2,
    SHT_LAUNCH_LASER,
    SHT_LAUNCH_AT_POINT, // the original never sets the point, so this is a plain launch
    SHT_LAUNCH_FORWARD,
    SHT_LAUNCH_SCATTERED,
    SHT_LAUNCH_OPTION_FACING,
    SHT_LAUNCH_COUNT,
} ShtLaunch;

typedef enum ShtFlight {
    SHT_FLIGHT_STRAIGHT,
    SHT_FLIGHT_HOMING,
    SHT_FLIGHT_STRAIGHT_2,
    SHT_FLIGHT_MISSILE,
    SHT_FLIGHT_TIMED_LASER,
    SHT_FLIGHT_OPTION_LASER,
    SHT_FLIGHT_COUNT,
} ShtFlight;

typedef enum ShtLook { SHT_LOOK_PLAIN, SHT_LOOK_TRAIL, SHT_LOOK_COUNT } ShtLook;

typedef enum ShtImpact {
    SHT_IMPACT_PLAIN,
    SHT_IMPACT_EXPLODE,
    SHT_IMPACT_SPARKS,
    SHT_IMPACT_COUNT,
} ShtImpact;

// Any other kind stops at the first enemy.
enum {
    SHT_KIND_PIERCING = 3,
    SHT_KIND_LASER = 4,
    SHT_KIND_LASER_2 = 5,
    SHT_KIND_UNSTOPPED = 6, // passes through without a hit animation
};

// In the file's order. A level's list ends where the interval is negative.
typedef struct ShtShot {
    int16_t interval; // frames between shots; a laser's trail length
    int16_t phase;    // the frame within the interval; a laser's slot
    Vec2 offset;
    Vec2 size;
    float angle;
    float speed;
    int16_t damage;
    int16_t side;   // below 0 human, above 0 youkai
    int16_t origin; // 0 the player, else that option, counting from 1
    int16_t kind;
    int16_t script; // counting from the first shot script of the player's ANM
    int16_t sound;  // negative for none
    int32_t launch; // ShtLaunch
    int32_t flight; // ShtFlight
    int32_t look;   // ShtLook
    int32_t impact; // ShtImpact
} ShtShot;

typedef struct ShtLevel {
    int32_t power_below;
    int first_shot;
    int shot_count;
} ShtLevel;

// The header's fields are in the file's order.
typedef struct Sht {
    uint16_t reserved;
    uint16_t level_count;
    float bombs_per_life;
    int32_t deathbomb_frames;
    float hit_size;
    float graze_size;
    float item_pull_speed;
    float collect_size;
    float collect_line; // above this, items fly to the player
    int32_t unused;
    float speed;
    float focused_speed;
    float diagonal_speed;
    float focused_diagonal_speed;
    float item_fall_speed;

    ShtLevel levels[SHT_LEVEL_CAPACITY];
    int shot_count;
    ShtShot shots[SHT_SHOT_CAPACITY];
} Sht;

// Keeps no reference to the bytes. Behaviour numbers are not checked against their enums.
bool sht_read(Bytes bytes, Sht *sht, Error *error);

// The first level meant for that much power, or the last one.
const ShtLevel *sht_level_for_power(const Sht *sht, int power);
