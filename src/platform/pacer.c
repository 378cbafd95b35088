#include "platform/pacer.h"

#include <math.h>

// On a display near 60 Hz a frame runs exactly one tick until the clock disagrees by this many
// ticks. Plain rounding would let jitter double one frame and drop the next, over and over,
// whenever the two clocks drift into phase.
static const double LOCKSTEP_SLACK = 0.9;
static const double LOCKSTEP_RATE_TOLERANCE = 0.1;
static const double INTERVAL_SMOOTHING = 0.05;
// A long stall says nothing about the display's rate.
static const double LONGEST_INTERVAL = 2.0;

static bool display_matches_game(const Pacer *pacer) {
    return fabs(pacer->interval - 1.0) < LOCKSTEP_RATE_TOLERANCE;
}

int pacer_ticks_due(Pacer *pacer, double now_seconds) {
    if (!pacer->started) {
        *pacer = (Pacer){.started = true, .last_seconds = now_seconds, .interval = 1.0};
        return 1;
    }
    double elapsed = fmax((now_seconds - pacer->last_seconds) * PACER_RATE, 0.0);
    pacer->last_seconds = now_seconds;
    pacer->interval += (fmin(elapsed, LONGEST_INTERVAL) - pacer->interval) * INTERVAL_SMOOTHING;
    pacer->owed = fmin(pacer->owed + elapsed, PACER_MAX_TICKS);

    int ticks = (int)fmax(round(pacer->owed), 0.0);
    if (display_matches_game(pacer) && fabs(pacer->owed - 1.0) < LOCKSTEP_SLACK)
        ticks = 1;
    pacer->owed -= ticks;
    return ticks;
}

double pacer_seconds_until_tick(const Pacer *pacer, double now_seconds) {
    if (!pacer->started)
        return 0.0;
    return fmax(pacer->last_seconds + (1.0 - pacer->owed) / PACER_RATE - now_seconds, 0.0);
}

float pacer_share_of_tick(const Pacer *pacer) {
    bool faster = pacer->started && pacer->interval < 1.0 - LOCKSTEP_RATE_TOLERANCE;
    // Ticks are rounded to the nearest frame, so each runs up to half a tick early.
    return faster ? (float)fmin(fmax(pacer->owed + 0.5, 0.0), 1.0) : 1.0F;
}

void pacer_reset(Pacer *pacer) {
    *pacer = (Pacer){0};
}
