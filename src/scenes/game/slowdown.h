// How far below full speed a game ran, as high scores and replays state it.
#pragma once

// Starts as {0}.
typedef struct Slowdown {
    double window_start; // in seconds; 0 while no window is open
    int window_frames;
    int windows;
    float loss; // each window adds from 0 to 1
} Slowdown;

// `now` is in seconds, from any start before the first frame.
void slowdown_note_frame(Slowdown *slowdown, double now);
// The time until the next frame, in a menu or loading, does not count.
void slowdown_note_rest(Slowdown *slowdown);
float slowdown_percent(const Slowdown *slowdown);
