#include "sim/flow/frame.h"

#include "sim/world.h"

void frame_poll_keys(World *world, Buttons keys) {
    // A press during a frame that slow mode left out must not be lost.
    if (world->game.skipped_frame)
        world->keys.held |= keys;
    else
        input_advance(&world->keys, keys);
}

static void end_cleared_stage(Sim *sim) {
    Game *game = &sim->world->game;
    Stats *stats = &sim->world->stats;
    stats->shown_score = stats->score = stats_final_score(stats);
    game->outcome = OUTCOME_STAGE_CLEARED;
    stage_clear_capture_field(sim);
}

static void roll_score(Stats *stats) {
    enum { STEP_SHIFT = 5, LARGEST_STEP = 578910 };
    stats->score = stats_final_score(stats);
    if (stats->score == stats->shown_score)
        return;
    if (stats->score < stats->shown_score)
        stats->score = stats->shown_score;

    uint32_t gap = stats->score - stats->shown_score;
    uint32_t step = (uint32_t)int_clamp((int)(gap >> STEP_SHIFT), 1, LARGEST_STEP);
    if (step < stats->score_step)
        step = stats->score_step;
    stats->shown_score += step < gap ? step : gap;
    stats->score_step = step < gap ? step : 0;
    if (stats->high_score < stats->shown_score) {
        stats->high_score = stats->shown_score;
        stats->high_score_continues = stats->continues;
    }
}

// The more bullets there are, the more frames slow mode leaves out.
static bool slow_mode_skips(Game *game, int bullets) {
    game->skip_counter++;
    if (bullets < 128) {
        game->skip_counter = 0;
        return false;
    }
    uint32_t period = bullets >= 320 ? 3 : bullets >= 224 ? 4 : 5;
    return game->skip_counter % period == 0;
}

bool frame_begin(Sim *sim) {
    World *world = sim->world;
    Game *game = &world->game;
    if (game->stage_cleared) {
        end_cleared_stage(sim);
        return false;
    }
    if (game->frame == 0 && !world->pause_menu.open) {
        world->rng.draws = 0;
        music_begin_stage(sim);
    }
    if (input_pressed(&world->keys, BUTTON_MENU) && !game->skipped_frame)
        pause_menu_open(sim);
    if (world->pause_menu.open || game->game_over)
        return false;

    roll_score(&world->stats);
    game->skipped_frame = game->mode.slow_mode && slow_mode_skips(game, world->bullets.counted);
    if (game->skipped_frame)
        return false;
    game->frame++;
    return true;
}

// The original steers each frame by the keys of the one before. Using this frame's keys, and
// recording those, gives the same kind of replay with a frame less of lag.
//
// Playback reads no input during a stage's results, and keeps the last buttons. The original's live
// game goes on obeying the keys there, which spoils its replay; ours does as playback will.
void frame_take_input(World *world, Buttons recorded) {
    Game *game = &world->game;
    if (game->clear_bonus)
        return;
    Buttons live = game->inputs == 0 ? 0 : world->keys.held;
    input_advance(&world->input, game->mode.replay ? recorded : live);
    game->inputs++;
}
