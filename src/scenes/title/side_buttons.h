// The ways from the top menu into the engine's own screens. The original's art has no such items,
// so they are buttons beside it, which left and right reach.
#pragma once

#include "scenes/title/title.h"

// When the title opens.
void side_buttons_open(Title *title);
DrawRect side_buttons_area(const Title *title);
// Moves `side_button`. True when one was pressed.
bool side_buttons_step(Title *title);
void view_side_buttons(const Title *title, View *view);
