#include "scenes/game/slowdown.h"

static const double WINDOW_SECONDS = 0.5;

// The original's scale, on which half speed is a total loss.
static float loss_at(double frames_a_second) {
    if (frames_a_second > 54)
        return 0.0F;
    return frames_a_second > 42 ? 0.4F : frames_a_second > 30 ? 0.8F : 1.0F;
}

void slowdown_note_frame(Slowdown *slowdown, double now) {
    double elapsed = now - slowdown->window_start;
    if (slowdown->window_start > 0) {
        slowdown->window_frames++;
        if (elapsed < WINDOW_SECONDS)
            return;
        slowdown->loss += loss_at(slowdown->window_frames / elapsed);
        slowdown->windows++;
    }
    slowdown->window_start = now;
    slowdown->window_frames = 0;
}

void slowdown_note_rest(Slowdown *slowdown) {
    slowdown->window_start = 0;
}

float slowdown_percent(const Slowdown *slowdown) {
    return slowdown->windows ? 100.0F * slowdown->loss / (float)slowdown->windows : 0.0F;
}
