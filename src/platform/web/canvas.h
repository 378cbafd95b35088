// How many pixels the canvas has.
#pragma once

#include "platform/display.h"
#include "render/frame.h"

// On the game's thread, before each frame. Gives the canvas the screen's pixels if the settings
// need them; otherwise it is 640 by 480, which the browser stretches at less cost.
Size canvas_fit(DisplaySettings settings);
