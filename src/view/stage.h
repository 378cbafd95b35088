// Draws everything behind the action.
#pragma once

#include "view/view.h"

// Comes first in a frame of play. It leaves the field's viewport and flat camera set, and a bomb's
// tint on.
void view_stage(View *view);
