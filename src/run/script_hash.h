// Tells whether two archives would play a stage alike. Replays store these hashes, so the method
// is part of their format and never changes.
#pragma once

#include "run/stage_files.h"

// Covers the enemy, scenery, dialogue and shot scripts of the stages that have a bit in `stages`,
// without their texts. Pictures, sounds, sprite files and other stages are left out, so they can be
// mended. 0 when one of the scripts cannot be read.
uint64_t script_hash(const Archive *archive, const GameMode *mode, unsigned stages);
