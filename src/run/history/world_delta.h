// The difference between two Worlds, whatever their layout. It is an exclusive or, so the same
// delta leads from either World to the other. It lives in memory only.
#pragma once

#include "base/bytes.h"
#include "sim/world.h"

// Makes `from` equal to `to`, and returns what it took.
Buffer world_delta_take(World *from, const World *to);
void world_delta_apply(World *world, Bytes delta);
// One delta that does what both do.
Buffer world_delta_join(Bytes first, Bytes second);
