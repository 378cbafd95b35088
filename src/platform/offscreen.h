// A renderer that needs no display, for screenshots and tests.
#pragma once

#include "render/renderer.h"

typedef struct Offscreen {
    struct SDL_Window *window;
    void *context;
    Renderer *renderer;
} Offscreen;

// `font` must outlive it. On failure there is nothing to close.
bool offscreen_open(Offscreen *offscreen, Bytes font, Error *error);
void offscreen_close(Offscreen *offscreen);
