#include "sim/player/area.h"

#include "sim/world.h"

static Area *area_add(AreaPool *pool, Area area) {
    int slot = int_min(slot_set_next_free(pool->live, AREA_CAPACITY, 0), AREA_CAPACITY - 1);
    slot_set_add(pool->live, slot);
    area.period = 1;
    pool->slots[slot] = area;
    return &pool->slots[slot];
}

Area *cancel_circle(Sim *sim, Vec2 centre, float radius, float growth, int life, int item) {
    Area area = {.centre = centre, .radius = radius, .growth = growth, .life = life, .item = item};
    return area_add(&sim->world->player.cancel_areas, area);
}

Area *cancel_rect(Sim *sim, Vec2 centre, Vec2 size, int life, int item) {
    Area area = {.centre = centre, .size = size, .life = life, .item = item};
    return area_add(&sim->world->player.cancel_areas, area);
}

Area *damage_circle(Sim *sim, Vec2 centre, float radius, float growth, int life, int damage) {
    Area area = {
        .centre = centre, .radius = radius, .growth = growth, .life = life, .damage = damage};
    return area_add(&sim->world->player.damage_areas, area);
}

Area *damage_rect(Sim *sim, Vec2 centre, Vec2 size, int life, int damage) {
    Area area = {.centre = centre, .size = size, .life = life, .damage = damage};
    return area_add(&sim->world->player.damage_areas, area);
}

void area_rotate(Area *area, float angle) {
    area->rotated = angle != 0.0F;
    area->unrotate = vec2_direction(-angle);
}

void areas_update(AreaPool *pool) {
    SLOT_SET_EACH (slot, pool->live, AREA_CAPACITY) {
        Area *area = &pool->slots[slot];
        // Quirk: a negative life never runs out.
        if (area->life < 0)
            continue;
        area->radius += area->growth;
        if (--area->life <= 0)
            slot_set_remove(pool->live, slot);
    }
}

static inline float distance_squared(Vec2 a, Vec2 b) {
    Vec2 way = vec2_sub(a, b);
    return way.x * way.x + way.y * way.y;
}

// Quirk: only the box's centre is turned into a rotated rectangle's frame, not the box.
static inline bool rect_reaches(const Area *area, Vec2 centre, Vec2 size) {
    if (!area->rotated)
        return box_overlaps(box_around(area->centre, area->size), box_around(centre, size));
    Vec2 local = vec2_turn(vec2_sub(centre, area->centre), area->unrotate);
    return box_overlaps(box_around((Vec2){0}, area->size), box_around(local, size));
}

static inline bool area_holds(const Area *area, Vec2 point) {
    if (area->radius == 0.0F)
        return rect_reaches(area, point, (Vec2){0});
    return distance_squared(point, area->centre) < area->radius * area->radius;
}

const Area *areas_find(const AreaPool *pool, Vec2 point) {
    // During a bomb this runs for every bullet, so it walks the bits itself.
    for (int word = 0; word < SLOT_SET_WORDS(AREA_CAPACITY); word++) {
        for (uint64_t bits = pool->live[word]; bits; bits &= bits - 1) {
            const Area *area = &pool->slots[word * 64 + __builtin_ctzll(bits)];
            if (area_holds(area, point))
                return area;
        }
    }
    return NULL;
}

bool area_reaches(const Area *area, Vec2 centre, Vec2 size) {
    if (area->radius == 0.0F)
        return rect_reaches(area, centre, size);
    // Quirk: a circle looks at the enemy's centre alone.
    return !(area->radius * area->radius < distance_squared(area->centre, centre));
}
