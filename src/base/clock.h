// Real time, for budgets and measurements. The simulation never reads it.
#pragma once

#include <time.h>

// From an arbitrary start.
static inline double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
