// Draws a frame of play.
#pragma once

#include "formats/config.h"
#include "view/view.h"

// Replaces the list's contents. Returns the view, in the whole screen's viewport, for whatever is
// to lie on top.
View view_world(DrawList *list, const World *world, const Assets *assets, EffectLevel effect_level);
