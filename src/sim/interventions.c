#include "sim/interventions.h"

void world_pause(World *world, const Assets *assets, Outputs outputs) {
    AnmContext anm;
    Sim sim = world_sim(world, assets, outputs, &anm);
    pause_menu_open(&sim);
}

void world_unpause(World *world) {
    world->pause_menu = (PauseMenu){0};
}

void world_overlook_keys(World *world, Buttons held) {
    world->keys.held = held;
}

void world_end_replay(World *world) {
    world->game.game_over = true;
}

void world_stop_replay(World *world) {
    world->game.outcome = OUTCOME_GAME_OVER;
}

void world_continue(World *world, const Assets *assets, Outputs outputs) {
    AnmContext anm;
    Sim sim = world_sim(world, assets, outputs, &anm);
    continue_menu_accept_unseen(&sim);
}

void world_take_over(World *world, bool slow_mode) {
    world->game.mode.replay = false;
    world->game.mode.slow_mode = slow_mode;
}

void world_hand_over(World *world, const Assets *assets, const StartValues *values) {
    world->lead_in = (LeadIn){world->game.frame, *values};
    lead_in_update(world, assets);
}
