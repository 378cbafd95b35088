// What collecting an item gives, for the other files of this folder.
#pragma once

#include "sim/item/item.h"

// True for a point item taken at its full value, which has a sound of its own.
bool item_collect(Sim *sim, const Item *item);
// Makes every power item but `collected` a small point item.
void items_convert_power(Sim *sim, const Item *collected);

static inline Vec3 item_position(const Item *item) {
    return vec2_with_z(item->pos, 0.0F);
}
