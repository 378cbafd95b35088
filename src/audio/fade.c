#include "audio/fade.h"

#include "audio/level.h"

#include <math.h>

enum { STEPS_PER_SECOND = 60, LEVEL_DIPPED = -1000 };

static const float LONGEST_SECONDS = 3600;

void fade_start(Fade *fade, FadeKind kind, float seconds) {
    seconds = fminf(fmaxf(seconds, 0), LONGEST_SECONDS);
    // Quirk: a fade-out went through a queue of integers, which kept only its whole seconds.
    if (kind == FADE_OUT)
        seconds = truncf(seconds);
    fade->kind = kind;
    fade->length = fade->remaining = (int)(seconds * STEPS_PER_SECOND);
    if (kind == FADE_IN)
        fade->level = LEVEL_SILENT;
    else if (kind == FADE_UNDIP)
        fade->level = LEVEL_DIPPED;
}

bool fade_step(Fade *fade) {
    FadeKind kind = fade->kind;
    if (kind == FADE_NONE)
        return false;
    // Quirk: the last step sets no level, so a fade ends one step short of its goal.
    if (--fade->remaining < 1) {
        fade->kind = FADE_NONE;
        return kind == FADE_OUT;
    }
    int depth = kind == FADE_OUT || kind == FADE_IN ? LEVEL_FAINT : LEVEL_DIPPED;
    int to_go = fade->remaining * depth / fade->length;
    fade->level = kind == FADE_OUT || kind == FADE_DIP ? depth - to_go : to_go;
    return false;
}
