#include "sim/world.h"

#include "sim/flow/aids.h"
#include "sim/flow/frame.h"
#include "sim/flow/practice_start.h"
#include "sim/flow/stage_start.h"

Sim world_sim(World *world, const Assets *assets, Outputs outputs, AnmContext *anm) {
    *anm = (AnmContext){.library = &assets->anm,
                        .shared = &world->anm_shared,
                        .rng = &world->rng,
                        .tempo = &world->tempo,
                        .faults = outputs.faults};
    return (Sim){.world = world,
                 .assets = assets,
                 .events = outputs.events,
                 .faults = outputs.faults,
                 .anm = anm,
                 .rng = &world->rng,
                 .tempo = &world->tempo};
}

void world_new_game(World *world, const GameSetup *setup) {
    memset(world, 0, sizeof *world);
    world->game.mode = setup->start.mode;
    world->game.stage = setup->start.stage;
    world->rng.state = setup->start.seed;
    if (setup->start.lead_in)
        world->lead_in = (LeadIn){setup->start.lead_in, setup->start.values};
    else
        world->start_values = setup->start.values;
    world->stats.record_score = setup->high_score;
    world->stats.record_continues = setup->high_score_continues;
    world->card_counts = setup->card_counts;
}

Carry world_begin_stage(World *world, const Assets *assets, StageId stage, const Carry *recorded,
                        Outputs outputs) {
    AnmContext anm;
    Sim sim = world_sim(world, assets, outputs, &anm);
    stage_start_reset(&sim, stage);
    player_begin_stage(&sim);
    Carry carry = stage_start_carry(&sim, recorded);

    // The seed is fixed by now, so from here on the order of random draws counts.
    stage_begin_stage(&sim);
    bullets_begin_stage(&sim);
    enemies_begin_stage(&sim);
    effects_begin_stage(&sim);
    hud_begin_stage(&sim);
    dialogue_begin_stage(&sim);
    spell_begin_stage(&sim);
    stage_start_practice_background(&sim);
    popups_begin_stage(&sim);
    readouts_begin_stage(&sim);
    darkness_begin_stage(&sim);
    screen_effects_begin_stage(&sim);
    practice_start_begin_stage(world);
    return carry;
}

// Playback shows no menu, so the menus' sprites draw their random numbers from a copy.
static void update_menu(const Sim *sim, void (*update)(Sim *)) {
    Rng spare = *sim->rng;
    AnmContext anm = *sim->anm;
    Sim menu = *sim;
    anm.rng = &spare;
    menu.anm = &anm;
    update(&menu);
}

static void update_overlays(Sim *sim) {
    World *world = sim->world;
    if (world->pause_menu.open)
        update_menu(sim, pause_menu_update);
    else if (!world->game.game_over)
        popups_update(sim);
    if (world->game.game_over)
        update_menu(sim, continue_menu_update);
    readouts_update(sim);
}

bool world_update(World *world, const Assets *assets, TickInput input, Outputs outputs) {
    if (world->game.outcome != OUTCOME_PLAYING)
        return false;
    AnmContext anm;
    Sim sim = world_sim(world, assets, outputs, &anm);
    lead_in_update(world, assets);
    screen_effects_begin_pass(&sim);
    frame_poll_keys(world, input.keys);
    update_overlays(&sim);
    if (!frame_begin(&sim))
        return false;
    aids_update(world);
    screen_effects_update(&sim);
    frame_take_input(world, input.recorded);
    stage_update(&sim);
    player_update(&sim);
    enemies_update(&sim);
    spell_update(&sim);
    effects_update(&sim);
    bullets_update(&sim);
    if (!world->game.time_stopped) {
        hud_update(&sim);
        dialogue_update(&sim);
    }
    return true;
}

// Playback shows every third frame of dialogue.
bool world_playback_hurries(const World *world) {
    const Game *game = &world->game;
    if (game->outcome != OUTCOME_PLAYING || game->clear_bonus || world->pause_menu.open)
        return false;
    return world->dialogue.active && world->dialogue.skippable && game->inputs % 3 != 2;
}

static bool playback_draws_too(const World *world) {
    return !world->pause_menu.open && world->continue_menu.phase == CONTINUE_OPENING &&
           !world->game.skipped_frame && !world_playback_hurries(world);
}

// Drawing turns the enemies' sprites, along which beams hit, and can draw random numbers. On a
// frame that only the live game draws, it must do neither.
void world_draw_phase(World *world, const Assets *assets, Outputs outputs) {
    if (world->game.outcome != OUTCOME_PLAYING)
        return;
    AnmContext anm;
    Sim sim = world_sim(world, assets, outputs, &anm);
    bool counts = playback_draws_too(world);
    Rng rng_before = world->rng;
    stage_draw_phase(&sim);
    effects_draw_phase(&sim);
    if (counts)
        enemies_draw_phase(&sim);
    player_draw_phase(&sim);
    items_draw_phase(&sim);
    darkness_draw_phase(&sim);
    hud_draw_phase(&sim);
    if (!counts)
        world->rng = rng_before;
}

bool world_tick(World *world, const Assets *assets, TickInput input, Outputs outputs) {
    bool played = world_update(world, assets, input, outputs);
    world_draw_phase(world, assets, outputs);
    return played;
}
