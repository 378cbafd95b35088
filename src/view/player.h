// Draws the player, her shots, her options and her bomb.
#pragma once

#include "view/view.h"

// Between the enemies' lower and upper layers. A bomb turns the view's tint off.
void view_player(View *view);
// The shots' hit animations, just after view_player.
void view_spent_shots(View *view);
