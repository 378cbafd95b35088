#include "platform/native/window.h"

#include "base/util.h"
#include "formats/game.h"

#include <SDL.h>

enum { NOTICE_MILLISECONDS = 10000, POINTER_MILLISECONDS = 2500, ROOM_FOR_FRAME = 64 };

static const char TITLE[] = "TH08 Web";

// The largest whole multiple of the game's picture that fits the desktop.
static int starting_scale(void) {
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    int scale = int_min(desktop.w / SCREEN_WIDTH, (desktop.h - ROOM_FOR_FRAME) / SCREEN_HEIGHT);
    return int_max(scale, 1);
}

bool window_open(Window *window, Error *error) {
    SDL_SetHint(SDL_HINT_APP_NAME, TITLE);
    // By default SDL asks the desktop to stop compositing, even for a window.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return error_set(error, "There is no display to open a window on: %s", SDL_GetError());
    // With no desktop SDL falls back on drawing to nowhere, and the game would run unseen.
    if (!SDL_getenv("SDL_VIDEODRIVER") && SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0)
        return error_set(error, "There is no display to open a window on.");
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    // SDL's default would let EGL choose 16-bit colour.
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    int scale = starting_scale();
    window->handle = SDL_CreateWindow(TITLE, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale,
                                      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE |
                                          SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context)
        return error_set(error, "The game needs OpenGL ES 3: %s", SDL_GetError());
    SDL_GL_SetSwapInterval(1);
    // An input method would swallow the keys.
    SDL_StopTextInput();
    return true;
}

void window_close(Window *window) {
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    *window = (Window){0};
}

void window_show(Window *window, bool fullscreen) {
    window_set_fullscreen(window, fullscreen);
    SDL_ShowWindow(window->handle);
}

bool window_is_fullscreen(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_wake_pointer(Window *window) {
    window->pointer_sleeps = SDL_GetTicks64() + POINTER_MILLISECONDS;
}

void window_notice(Window *window, const char *message) {
    SDL_SetWindowTitle(window->handle, message);
    window->notice_ends = SDL_GetTicks64() + NOTICE_MILLISECONDS;
}

void window_present(Window *window) {
    SDL_GL_SwapWindow(window->handle);
    SDL_ShowCursor(!window_is_fullscreen(window) || SDL_GetTicks64() < window->pointer_sleeps);
    if (window->notice_ends && SDL_GetTicks64() > window->notice_ends) {
        SDL_SetWindowTitle(window->handle, TITLE);
        window->notice_ends = 0;
    }
}
