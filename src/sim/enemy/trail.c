#include "sim/enemy/trail.h"

static const TrailSample UNRECORDED = {.pos = {-999.0F, 0.0F}};

static int capacity_of(const Trail *trail) {
    return trail->block_count * TRAIL_BLOCK_SIZE;
}

static TrailSample *sample_at(TrailPool *pool, const Trail *trail, int age) {
    return &pool->blocks[trail->blocks[age / TRAIL_BLOCK_SIZE]][age % TRAIL_BLOCK_SIZE];
}

static bool add_block(TrailPool *pool, Trail *trail) {
    int block = slot_set_next_free(pool->used, TRAIL_BLOCK_CAPACITY, 0);
    if (block == TRAIL_BLOCK_CAPACITY || trail->block_count == COUNT_OF(trail->blocks))
        return false;
    slot_set_add(pool->used, block);
    for (int i = 0; i < TRAIL_BLOCK_SIZE; i++)
        pool->blocks[block][i] = UNRECORDED;
    trail->blocks[trail->block_count++] = (int16_t)block;
    return true;
}

// A trail never gives blocks back while its enemy lives: a longer one finds the old samples again.
bool trail_set_length(TrailPool *pool, Trail *trail, int length) {
    while (capacity_of(trail) < length)
        if (!add_block(pool, trail))
            break;
    trail->length = (int16_t)int_clamp(length, 0, capacity_of(trail));
    return trail->length == length;
}

void trail_release(TrailPool *pool, Trail *trail) {
    for (int i = 0; i < trail->block_count; i++)
        slot_set_remove(pool->used, trail->blocks[i]);
    *trail = (Trail){0};
}

void trail_record(TrailPool *pool, const Trail *trail, TrailSample sample) {
    for (int age = trail->length - 1; age > 0; age--)
        *sample_at(pool, trail, age) = *sample_at(pool, trail, age - 1);
    if (trail->block_count > 0)
        *sample_at(pool, trail, 0) = sample;
}

TrailSample trail_sample(const TrailPool *pool, const Trail *trail, int age) {
    if (!index_in(age, capacity_of(trail)))
        return UNRECORDED;
    return pool->blocks[trail->blocks[age / TRAIL_BLOCK_SIZE]][age % TRAIL_BLOCK_SIZE];
}

int trail_newest_image(const TrailPool *pool, const Trail *trail) {
    int newest = 0;
    if (!trail->flags || (trail->flags & TRAIL_IS_RIBBON))
        return newest;
    for (int age = trail->length - 1; age > 0; age -= trail->step)
        if (trail_sample_exists(trail_sample(pool, trail, age)))
            newest = age;
    return newest;
}
