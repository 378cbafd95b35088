// Draws the sprites of the player's bomb. Its rings are effects, and its tint is the stage's.
#pragma once

#include "view/view.h"

void view_bomb(View *view);
