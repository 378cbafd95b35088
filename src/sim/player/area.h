// Circles and rectangles that hurt enemies (damage areas) or erase bullets (cancel areas).
// A life of 0 lasts until the player's next update.
#pragma once

#include "base/slot_set.h"
#include "sim/player/box.h"
#include "sim/sim.h"

enum { AREA_CAPACITY = 192 };

// What an erased bullet leaves behind, as an item type.
enum { CANCEL_TO_NOTHING = -1, CANCEL_TO_STAR = 6 };

typedef struct Area {
    Vec2 centre;
    float radius; // 0 makes it a rectangle
    float growth;
    Vec2 size;
    bool rotated;
    bool sparkless;
    Vec2 unrotate; // the direction that turns a point into a rotated rectangle's frame
    int32_t life;
    int32_t item;
    int32_t damage;
    int32_t period; // hurts on the frames when this divides `life`
    int32_t dealt;
    int32_t most_dealt; // 0 for no limit
} Area;

typedef struct AreaPool {
    uint64_t live[SLOT_SET_WORDS(AREA_CAPACITY)];
    Area slots[AREA_CAPACITY];
} AreaPool;

// A full pool gives up its last slot.
Area *cancel_circle(Sim *sim, Vec2 centre, float radius, float growth, int life, int item);
Area *cancel_rect(Sim *sim, Vec2 centre, Vec2 size, int life, int item);
Area *damage_circle(Sim *sim, Vec2 centre, float radius, float growth, int life, int damage);
Area *damage_rect(Sim *sim, Vec2 centre, Vec2 size, int life, int damage);

void area_rotate(Area *area, float angle);

static inline bool areas_any(const AreaPool *pool) {
    _Static_assert(SLOT_SET_WORDS(AREA_CAPACITY) == 3, "one term for each word");
    return (pool->live[0] | pool->live[1] | pool->live[2]) != 0;
}

// Ages and grows every area.
void areas_update(AreaPool *pool);

// The first area that holds the point, or NULL.
const Area *areas_find(const AreaPool *pool, Vec2 point);

// Whether a damage area reaches an enemy's hit box.
bool area_reaches(const Area *area, Vec2 centre, Vec2 size);
