// The game's window and its GL context.
#pragma once

#include "base/error.h"

#include <SDL_video.h>

// Starts as {0}.
typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    uint64_t notice_ends; // in SDL's milliseconds; 0 when the title is the usual one
    uint64_t pointer_sleeps;
} Window;

// Hidden until `window_show`, with its context current. Close it after a failure too.
bool window_open(Window *window, Error *error);
void window_close(Window *window);
void window_show(Window *window, bool fullscreen);

bool window_is_fullscreen(const Window *window);
void window_set_fullscreen(Window *window, bool fullscreen);
// In fullscreen the mouse pointer shows only for a while after this.
void window_wake_pointer(Window *window);

// Puts a message in the title for a while.
void window_notice(Window *window, const char *message);
// Shows the frame that has been drawn.
void window_present(Window *window);
