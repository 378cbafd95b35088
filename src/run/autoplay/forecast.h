// Where the dangers near the player will be, judged only by how they are moving now. It reads no
// script and does not run the game ahead.
#pragma once

#include "sim/world.h"

enum { FORECAST_FRAMES = 28, FORECAST_BOX_CAPACITY = 384, FORECAST_BEAM_CAPACITY = 48 };

// Farther than this from a danger is as good as any distance.
#define FORECAST_SAFE_GAP 14.0F

typedef struct ForecastBox {
    Vec2 centre;
    float reach; // half its size and half the player's
} ForecastBox;

typedef struct ForecastBeam {
    Vec2 origin, direction;
    float tail, head, reach;
} ForecastBeam;

typedef struct ForecastFrame {
    int box_count, beam_count;
    ForecastBox boxes[FORECAST_BOX_CAPACITY];
    ForecastBeam beams[FORECAST_BEAM_CAPACITY];
} ForecastFrame;

typedef struct Sighting {
    uint32_t frame;
    Vec2 motion; // a velocity, or a laser's origin
    float angle;
} Sighting;

// Starts as {0}.
typedef struct Forecast {
    ForecastFrame frames[FORECAST_FRAMES]; // from the next one on
    // What each slot showed last, which tells how things turn and speed up.
    Sighting bullets[BULLET_CAPACITY], lasers[LASER_CAPACITY], enemies[ENEMY_CAPACITY];
} Forecast;

static inline float larger(float a, float b) {
    return a > b ? a : b;
}

// Along the longer axis, as hit boxes are squares.
static inline float square_distance(Vec2 a, Vec2 b) {
    return larger(fabsf(a.x - b.x), fabsf(a.y - b.y));
}

void forecast_update(Forecast *forecast, const World *world, const Assets *assets);
// The gap between the player at `position` and the nearest danger; not above 0 is a hit.
float forecast_gap(const ForecastFrame *frame, Vec2 position);
