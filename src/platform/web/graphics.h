// The WebGL 2 context of the game's thread. It is all that differs between the two links: one
// draws on a canvas that the thread owns, the other sends its GL calls to the page.
#pragma once

#include "base/error.h"

// Makes the context current, creating it on first use and again after a loss.
bool graphics_open(Error *error);
// Odd while the context is lost. It counts, so a loss between two frames is not missed.
int graphics_loss_count(void);
void graphics_present(void);
