// Draws the enemies and their trails. The player comes between the two halves.
#pragma once

#include "view/view.h"

void view_enemies_below(View *view);
void view_enemies_above(View *view);
