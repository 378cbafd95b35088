// The replay theatre: a replay with a timeline to move along.
#pragma once

#include "run/history/reel.h"
#include "scenes/shell.h"
#include "scenes/theatre/remote.h"

typedef struct Theatre {
    Reel *reel;
    int wanted; // the position to show, which the reel reaches once it is indexed that far
    bool paused;
    int speed; // as a power of two
    bool fast_forward;
    uint32_t beat; // counts steps, to pace the slow speeds
    bool music_follows;
    bool told_of_desync;
} Theatre;

void theatre_act(Theatre *theatre, Shell *shell, TheatreAction action, int value);
void theatre_describe(const Theatre *theatre, const Shell *shell, TheatreStatus *status);

static inline bool theatre_is_at_end(const Theatre *theatre) {
    return theatre->wanted >= reel_length(theatre->reel) && !theatre->reel->scout;
}

// controls.c: turns this step's keys into actions.
void theatre_read_keys(Theatre *theatre, Shell *shell);

// overlay.c
void view_theatre(View *view, const Theatre *theatre, const Shell *shell);
// The frame rate of the recording machine, as the original shows it.
void view_recorded_rate(View *view, const Run *run);
// False when the place on the screen is not on the timeline.
bool theatre_position_at(const Theatre *theatre, Vec2 place, int *position);
