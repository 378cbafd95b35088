// The boxes that decide whether the player is hit, drawn over the field.
#pragma once

#include "view/view.h"

void view_hitboxes(View *view);
