// Draws particles, rings, and the flashes and fades that cover the screen.
#pragma once

#include "sim/effect/effect.h"
#include "view/view.h"

// Among the scenery, while the view has the stage's camera.
void view_background_effects(View *view);
// Between the enemies and the bullets.
void view_effects(View *view);
void view_effects_over_bullets(View *view);
// Over everything else.
void view_screen_effects(View *view);

// For the stage's ring, which none of the above draws.
void view_effect_ring(View *view, const Effect *effect);
