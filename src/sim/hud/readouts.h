// The gauge and the boss markers at the foot of the field. They keep moving while the game is
// paused.
#pragma once

#include "sim/hud/small_digit.h"
#include "sim/sim.h"

enum { GAUGE_BAR, GAUGE_HUMAN_END, GAUGE_YOUKAI_END, GAUGE_POINTER, GAUGE_VM_COUNT };
enum { BOSS_MARKER_COUNT = 4 };

// From MARKER_WARNING up, the boss's low-life warning level plus one: each blinks twice as fast.
enum { MARKER_PLAIN, MARKER_HIT, MARKER_WARNING };

typedef struct Readouts {
    AnmVm gauge[GAUGE_VM_COUNT];
    SmallDigit gauge_digit;
    int gauge_interrupt;
    AnmVm markers[BOSS_MARKER_COUNT];
    int marker_modes[BOSS_MARKER_COUNT];
    AnmVm demo_label;
    uint32_t frame;
} Readouts;

// How far from the bar's middle a gauge value lies.
static inline float gauge_offset(int value) {
    return (float)value * 56.0F / 10000.0F;
}

void readouts_begin_stage(Sim *sim);
void readouts_update(Sim *sim);
void readouts_draw_phase(Sim *sim);
// Dims the gauge while the player is over it. Part of the player's update.
void readouts_follow_player(Sim *sim);

// Boss slots without a marker are ignored.
void boss_marker_show(Sim *sim, int boss_slot);
void boss_marker_hide(Sim *sim, int boss_slot);
// `x` is on the screen; far to the left hides it.
void boss_marker_update(Sim *sim, int boss_slot, float x, int mode);
