// The way from the top menu into Training. The original's art has no such item, so it is a button
// of the engine's own, which left or right reaches.
#pragma once

#include "scenes/title/title.h"

DrawRect training_button_area(void);
// Moves `on_training`. True when the button was pressed.
bool training_button_step(Title *title);
void view_training_button(const Title *title, View *view);
