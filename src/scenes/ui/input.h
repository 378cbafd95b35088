// What every widget asks of the keys and the pointer. A scene with widgets sets
// SceneStatus.pointer_area, or a finger's taps never reach them.
#pragma once

#include "formats/sound_table.h"
#include "scenes/shell.h"
#include "scenes/ui/look.h"

typedef enum UiAnswer { UI_NO_ANSWER, UI_ACCEPTED, UI_DECLINED } UiAnswer;

static inline void ui_sound(const Shell *shell, int sound) {
    events_play_sound(shell->events, sound);
}

static inline bool ui_pressed(const Shell *shell, Buttons buttons) {
    return shell->keys.held & ~shell->keys.previous & buttons;
}

// -1 or 1 when the first or the second key is pressed or repeats, else 0.
static inline int ui_direction(const Shell *shell, Buttons back, Buttons forth) {
    return input_repeated(&shell->keys, back) ? -1 : input_repeated(&shell->keys, forth);
}

// By the cancel keys or the mouse's second button. A finger needs a button of the scene's.
static inline bool ui_wants_back(const Shell *shell) {
    return ui_pressed(shell, BUTTON_CANCEL) || shell->pointer.asked_back;
}

static inline bool ui_tapped(const Shell *shell, UiBox box) {
    return shell->pointer.tapped && ui_box_has(box, shell->pointer.origin);
}

// Whether the pointer has just come to the box, and so should bring the cursor.
static inline bool ui_pointed_at(const Shell *shell, UiBox box) {
    const Pointer *pointer = &shell->pointer;
    return ((pointer->hovered || pointer->pressed) && ui_box_has(box, pointer->place)) ||
           ui_tapped(shell, box);
}
