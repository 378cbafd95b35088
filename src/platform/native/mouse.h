// SDL's mouse and typing, as the game's pointer.
#pragma once

#include "platform/pointer_queue.h"
#include "render/frame.h"

#include <SDL.h>

// Any other event is ignored. `picture` is in pixels, and lies in the middle of the window.
void mouse_follow(PointerQueue *queue, const SDL_Event *event, SDL_Window *window, Size picture);
// Once a frame. An input method would swallow the game's keys, so it is on only for a text entry.
void mouse_follow_text_entry(const PointerQueue *queue);
