#include "sim/hud/readouts.h"

#include "sim/world.h"

// Scripts of ascii.anm.
enum { FIRST_GAUGE_SCRIPT = 5, MARKER_SCRIPT = 10, DEMO_SCRIPT = 11 };
enum { GAUGE_SHOW = 1, GAUGE_DIM = 2, GAUGE_BRIGHTEN = 3, MARKER_SHOW = 1, MARKER_HIDE = 2 };
// The original's gauge is already sliding in while the stage loads.
enum { LOADING_FRAMES = 28 };

#define OFF_SCREEN (-999.0F)

static void interrupt_gauge(Readouts *readouts, int interrupt) {
    readouts->gauge_interrupt = interrupt;
    for (int i = 0; i < GAUGE_VM_COUNT; i++)
        anm_interrupt(&readouts->gauge[i], interrupt);
}

void readouts_begin_stage(Sim *sim) {
    const Game *game = &sim->world->game;
    const GaugeLimits *limits = &sim->world->stats.gauge_limits;
    Readouts *readouts = &sim->world->hud.readouts;
    for (int i = 0; i < GAUGE_VM_COUNT; i++)
        anm_start(sim->anm, &readouts->gauge[i], ANM_ASCII, FIRST_GAUGE_SCRIPT + i);
    small_digit_start(sim->anm, &readouts->gauge_digit);
    for (int i = 0; i < BOSS_MARKER_COUNT; i++)
        anm_start(sim->anm, &readouts->markers[i], ANM_ASCII, MARKER_SCRIPT);
    if (game->mode.demo)
        anm_start(sim->anm, &readouts->demo_label, ANM_ASCII, DEMO_SCRIPT);

    readouts->gauge[GAUGE_HUMAN_END].pos.x += gauge_offset(limits->human_end);
    readouts->gauge[GAUGE_YOUKAI_END].pos.x += gauge_offset(limits->youkai_end);
    interrupt_gauge(readouts, game->fresh ? GAUGE_SHOW : readouts->gauge_interrupt);
    for (int i = 0; i < LOADING_FRAMES; i++)
        readouts_update(sim);
}

void readouts_update(Sim *sim) {
    Readouts *readouts = &sim->world->hud.readouts;
    anm_run_each(sim->anm, readouts->gauge, GAUGE_VM_COUNT);
    small_digit_run(sim->anm, &readouts->gauge_digit);
    anm_run_each(sim->anm, readouts->markers, BOSS_MARKER_COUNT);
    anm_run(sim->anm, &readouts->demo_label);
    readouts->frame++;
}

void readouts_draw_phase(Sim *sim) {
    Readouts *readouts = &sim->world->hud.readouts;
    readouts->gauge_digit.drawn |= readouts->gauge[GAUGE_BAR].visible;
}

void readouts_follow_player(Sim *sim) {
    const Vec2 corner = {160.0F, 400.0F};
    Readouts *readouts = &sim->world->hud.readouts;
    Vec3 player = sim->world->player.pos;
    bool dimmed = readouts->gauge_interrupt == GAUGE_DIM;
    if (dimmed && (player.y < corner.y || player.x > corner.x))
        interrupt_gauge(readouts, GAUGE_BRIGHTEN);
    else if (!dimmed && player.y >= corner.y && player.x < corner.x)
        interrupt_gauge(readouts, GAUGE_DIM);
}

void boss_marker_show(Sim *sim, int boss_slot) {
    if (index_in(boss_slot, BOSS_MARKER_COUNT))
        anm_interrupt(&sim->world->hud.readouts.markers[boss_slot], MARKER_SHOW);
}

void boss_marker_hide(Sim *sim, int boss_slot) {
    if (!index_in(boss_slot, BOSS_MARKER_COUNT))
        return;
    AnmVm *marker = &sim->world->hud.readouts.markers[boss_slot];
    anm_interrupt(marker, MARKER_HIDE);
    marker->pos = (Vec3){OFF_SCREEN, OFF_SCREEN, 0.0F};
}

void boss_marker_update(Sim *sim, int boss_slot, float x, int mode) {
    if (!index_in(boss_slot, BOSS_MARKER_COUNT))
        return;
    Readouts *readouts = &sim->world->hud.readouts;
    readouts->markers[boss_slot].pos = (Vec3){x, 472.0F, 0.0F};
    readouts->marker_modes[boss_slot] = mode;
}
