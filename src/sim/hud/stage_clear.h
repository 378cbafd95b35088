// The end of a stage: its bonus, the clock's advance, and the tiles that reveal the next stage.
#pragma once

#include "sim/anm/anm_vm.h"
#include "sim/sim.h"

enum { CLEAR_GHOST_COUNT = 8, TILE_ROWS = 14, TILE_COLUMNS = 12 };

// A tenth of what each is worth.
enum {
    CLEAR_GRAZE_POINTS = 50,
    CLEAR_ITEM_POINTS = 5000,
    CLEAR_TIME_POINTS = 100,
    CLEAR_LIFE_POINTS = 2500000,
    CLEAR_BOMB_POINTS = 500000,
    CLEAR_NIGHT_POINTS = 2000000, // for each half hour left
};

// Starting with this many spare lives, or up to three more, cuts the bonus.
enum { FIRST_PENALISED_LIVES = 3 };

typedef enum ClearPhase { CLEAR_NONE, CLEAR_STARTED, CLEAR_PAID } ClearPhase;

typedef struct StageClear {
    ClearPhase phase;
    int32_t base_bonus, point_items, graze, time, total;
    // Quirk: playback does not know practice from a whole game, so a last stage pays it for lives
    // and bombs. This much of the score was therefore not in the live game.
    uint32_t playback_surplus;
    int32_t old_minutes, new_minutes, shown_minutes;
    int32_t clock_delay;

    bool picture_shown;
    AnmVm clock_step, picture, capture, ghosts[CLEAR_GHOST_COUNT];
    bool tiles_running;
    AnmVm tiles[TILE_ROWS * TILE_COLUMNS];
} StageClear;

void stage_clear_begin_stage(Sim *sim);
// Dialogue's stage-end instruction.
void stage_clear_start(Sim *sim);
void stage_clear_run_sprites(Sim *sim);
void stage_clear_draw_phase(Sim *sim);
void stage_clear_update(Sim *sim);
// Keeps the field's picture for the next stage's tiles.
void stage_clear_capture_field(Sim *sim);
