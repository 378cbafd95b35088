#include "platform/offscreen.h"

#include <SDL2/SDL.h>

#include "formats/game.h"

static bool create_context(Offscreen *offscreen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    offscreen->window = SDL_CreateWindow("", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT,
                                         SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    offscreen->context = offscreen->window ? SDL_GL_CreateContext(offscreen->window) : NULL;
    return offscreen->context != NULL;
}

bool offscreen_open(Offscreen *offscreen, Bytes font, Error *error) {
    *offscreen = (Offscreen){0};
    if (create_context(offscreen))
        offscreen->renderer = renderer_create(font, error);
    else
        error_set(error, "OpenGL ES 3 is not available: %s", SDL_GetError());
    if (!offscreen->renderer)
        offscreen_close(offscreen);
    return offscreen->renderer != NULL;
}

void offscreen_close(Offscreen *offscreen) {
    renderer_destroy(offscreen->renderer);
    if (offscreen->context)
        SDL_GL_DeleteContext(offscreen->context);
    if (offscreen->window)
        SDL_DestroyWindow(offscreen->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    *offscreen = (Offscreen){0};
}
