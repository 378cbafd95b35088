// The boss's life bar, name and countdown.
#pragma once

#include "sim/sim.h"

enum { BOSS_BAR_SEGMENT_COUNT = 8 };

// Fractions of the whole bar.
typedef struct BossBarSegment {
    float start, end;
    uint32_t color;
} BossBarSegment;

typedef enum BossBarPhase { BAR_HIDDEN, BAR_APPEARING, BAR_SHOWN, BAR_LEAVING } BossBarPhase;

typedef struct BossBar {
    // Set by the enemies.
    bool boss_present;
    float life;
    int32_t bars_left;
    int32_t seconds;
    BossBarSegment segments[BOSS_BAR_SEGMENT_COUNT];

    BossBarPhase phase;
    int alpha;
    float shown_life;
    int32_t announced_seconds;
} BossBar;

void boss_bar_begin_stage(Sim *sim);
void boss_bar_update(Sim *sim);
void boss_bar_draw_phase(Sim *sim);
bool boss_bar_is_drawn(const World *world);
// For the boss who takes over after the stage's first dialogue.
void boss_bar_name_second_boss(Sim *sim);
