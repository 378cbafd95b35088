#include "support/damage.h"

#include "base/util.h"

uint32_t damage_random(uint32_t *seed) {
    *seed = *seed * 1664525U + 1013904223U;
    return *seed >> 8;
}

Buffer damaged_copy(Bytes original, uint32_t *seed) {
    static const uint32_t EDGES[] = {0,      1,          4,          0x7FFF,    0x8000,
                                     0xFFFF, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};
    size_t size = original.size;
    if (damage_random(seed) % 8 == 0)
        size = 1 + damage_random(seed) % size;
    Buffer copy = {0};
    buffer_append(&copy, original.data, size);
    for (uint32_t changes = 1 + damage_random(seed) % 3; changes > 0; changes--) {
        // Headers and tables, which decide the most, lie at the ends.
        size_t reach = damage_random(seed) % 2 && size > 160 ? 160 : size;
        size_t at = damage_random(seed) % reach;
        at = damage_random(seed) % 4 ? at : size - 1 - at;
        if (damage_random(seed) % 2 && at / 4 * 4 + 4 <= size)
            store_u32(copy.data + at / 4 * 4, EDGES[damage_random(seed) % COUNT_OF(EDGES)]);
        else
            copy.data[at] = (uint8_t)damage_random(seed);
    }
    return copy;
}
