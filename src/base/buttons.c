#include "base/buttons.h"

enum { REPEAT_DELAY = 30, REPEAT_PERIOD = 8 };

void input_advance(Input *input, Buttons held) {
    input->previous = input->held;
    input->held = held;
    input->repeating = false;
    if (held != input->previous) {
        input->unchanged_frames = 0;
        return;
    }
    if (input->unchanged_frames >= REPEAT_DELAY) {
        input->repeating = input->unchanged_frames % REPEAT_PERIOD == 0;
        if (input->unchanged_frames >= REPEAT_DELAY + REPEAT_PERIOD)
            input->unchanged_frames = REPEAT_DELAY;
    }
    input->unchanged_frames++;
}
