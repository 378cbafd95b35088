// The theatre as the picture shows it: a timeline along the top, and a side panel.
#pragma once

#include "scenes/shell.h"

void view_theatre(View *view, const TheatreStatus *status, const Shell *shell);
UprightLayout theatre_layout(const TheatreStatus *status);
// False when the place on the screen is not on the timeline.
bool timeline_position_at(int length, Vec2 place, int *position);
