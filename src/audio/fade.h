// The streamed music's fades. They move once a game step, in equal steps of decibels.
#pragma once

#include <stdbool.h>

typedef enum FadeKind {
    FADE_NONE,
    FADE_OUT,   // down by 50 dB, then the music stops
    FADE_IN,    // up from there
    FADE_DIP,   // down by 10 dB
    FADE_UNDIP, // up from there
} FadeKind;

// Starts as {0}, at full level.
typedef struct Fade {
    FadeKind kind;
    int length, remaining; // steps
    int level;             // hundredths of a decibel
} Fade;

void fade_start(Fade *fade, FadeKind kind, float seconds);

// True on the step that ends a fade-out.
bool fade_step(Fade *fade);
