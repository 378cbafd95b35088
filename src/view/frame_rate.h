// The original's frame-rate counter, which is an option here.
#pragma once

#include "view/draw_list.h"

// Starts as {0}.
typedef struct FrameRate {
    bool counting;
    double since; // in seconds
    int pictures;
    double rate; // a second; 0 until it has been measured
} FrameRate;

// Counts a picture that is drawn at that time. The rate is renewed twice a second.
void frame_rate_count(FrameRate *meter, double now);
// Adds the rate to a finished list.
void view_frame_rate(DrawList *list, const FrameRate *meter);
