// A DrillStart as lines of `key = value`, so that later releases can add to it.
#pragma once

#include "training/drill_start.h"

void start_text_write(const DrillStart *start, Buffer *out);
// False when it names no place in the game. Any other value is brought into its range.
bool start_text_read(DrillStart *start, Bytes text);
