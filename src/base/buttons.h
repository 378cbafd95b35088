// The original's input word, as replays store it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint16_t Buttons;

enum {
    BUTTON_SHOOT = 1 << 0,
    BUTTON_BOMB = 1 << 1,
    BUTTON_FOCUS = 1 << 2,
    BUTTON_MENU = 1 << 3,
    BUTTON_UP = 1 << 4,
    BUTTON_DOWN = 1 << 5,
    BUTTON_LEFT = 1 << 6,
    BUTTON_RIGHT = 1 << 7,
    BUTTON_SKIP = 1 << 8,
    BUTTON_QUIT = 1 << 9,
    BUTTON_S = 1 << 10,
    BUTTON_SNAPSHOT = 1 << 11,
    BUTTON_ENTER = 1 << 12,
    BUTTON_D = 1 << 13,
    BUTTON_RETRY = 1 << 14,

    BUTTON_CONFIRM = BUTTON_SHOOT | BUTTON_ENTER,
    BUTTON_CANCEL = BUTTON_BOMB | BUTTON_MENU,
};

// This frame's and the last frame's buttons, with the menus' key repeat.
typedef struct Input {
    Buttons held;
    Buttons previous;
    uint16_t unchanged_frames;
    bool repeating;
} Input;

void input_advance(Input *input, Buttons held);

static inline bool input_held(const Input *input, Buttons buttons) {
    return (input->held & buttons) != 0;
}

// Quirk: with several buttons given, letting go of one while another stays down counts too.
static inline bool input_pressed(const Input *input, Buttons buttons) {
    return input_held(input, buttons) && (input->held & buttons) != (input->previous & buttons);
}

static inline bool input_repeated(const Input *input, Buttons buttons) {
    return input_pressed(input, buttons) || (input->repeating && input_held(input, buttons));
}
