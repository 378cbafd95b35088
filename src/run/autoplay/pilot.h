// A player that dodges. It sees the World and presses buttons, and does nothing else.
#pragma once

#include "run/autoplay/forecast.h"

// Starts as {0}. Too large for the stack.
typedef struct Pilot {
    bool wants_final_b;
    int last_move;
    Forecast forecast;
} Pilot;

Buttons pilot_buttons(Pilot *pilot, const World *world, const Assets *assets);
