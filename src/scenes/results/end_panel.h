// The figures of a finished game. Their labels are in the panel's sprite.
#pragma once

#include "scenes/game/current_game.h"
#include "scenes/results/screen.h"

void view_end_panel(View *view, const ResultScreen *screen, const CurrentGame *game);
