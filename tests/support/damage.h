// Seeded damage for property tests: the same seed always gives the same bytes.
#pragma once

#include "base/bytes.h"

uint32_t damage_random(uint32_t *seed);
// A copy with a few bytes or words changed, or cut short. Its allocation is no larger than its
// contents, so that AddressSanitizer sees any read past them.
Buffer damaged_copy(Bytes original, uint32_t *seed);
