// A real renderer with no display, opened on first use and kept for the rest of the program.
#pragma once

#include "formats/game.h"
#include "render/renderer.h"

Renderer *screen_renderer(void);
// Gives the frame's red, green, blue and alpha bytes, which hold until the next call.
Bytes screen_draw(const DrawList *list);
// Of that frame, as 0xAARRGGBB.
uint32_t screen_pixel(int x, int y);
