// The sprite that percentages are stamped with, on the gauge and in spell practice. Its script in
// ascii.anm gives their anchor, blend and scale.
#pragma once

#include "sim/anm/anm_vm.h"

typedef struct SmallDigit {
    AnmVm vm;
    bool drawn; // its owner sets this
} SmallDigit;

static inline void small_digit_start(const AnmContext *context, SmallDigit *digit) {
    enum { SCRIPT = 4 };
    anm_start(context, &digit->vm, ANM_ASCII, SCRIPT);
    digit->drawn = false;
}

// Quirk: drawing a percentage's smaller decimals leaves the scale at 1, whatever it was.
static inline void small_digit_run(const AnmContext *context, SmallDigit *digit) {
    if (digit->drawn)
        digit->vm.scale = (Vec2){1.0F, 1.0F};
    anm_run(context, &digit->vm);
}
