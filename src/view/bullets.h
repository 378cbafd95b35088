// Draws the items, the lasers, the bullets and the effects that lie over them, in that order.
#pragma once

#include "view/view.h"

void view_bullets(View *view);
