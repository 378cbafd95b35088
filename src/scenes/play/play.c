// A live game, a replay or a demo, with the waits between its stages.
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "run/records.h"
#include "scenes/loading_sign.h"
#include "scenes/play/final_score.h"
#include "scenes/shell.h"
#include "view/ascii.h"
#include "view/world.h"

enum { FAST_FORWARD_STEPS = 16, SIGN_FRAMES = 30, DEMO_FADE_FRAMES = 120 };
static const uint32_t DEMO_LENGTHS[] = {6120, 4920, 5040, 7020};

typedef struct Play {
    bool waiting; // the stage is over
    LoadingSign sign;
} Play;

static void count_start(Shell *shell, bool retry) {
    const Game *game = &shell->game.run->world.game;
    records_count_play(&shell->profile.score, &game->mode, game->stage, retry);
    shell_save_score(shell);
}

static bool start_run(Shell *shell, bool retry, Error *error) {
    const PlayRequest *request = &shell->request;
    const Score *score = &shell->profile.score;
    Outputs outputs = {shell->events, &shell->faults};
    GameSetup setup = {.mode = request->mode, .seed = rng_next16(&shell->art.rng)};
    records_prepare_game(score, &shell->profile.config, request->stage, &setup);

    shell_end_game(shell);
    shell->game = (CurrentGame){
        .run = request->mode.replay
                   ? run_start_replay(shell->archive, &shell->replay, &setup, request->stage,
                                      outputs, error)
                   : run_start_game(shell->archive, &setup, request->stage, outputs, error)};
    memcpy(shell->game.clears_before, score->clears, sizeof score->clears);
    if (!shell->game.run)
        return false;
    shell->game.run->speed = request->speed;
    if (!request->mode.replay)
        count_start(shell, retry);
    return true;
}

static void *open_play(Shell *shell, Error *error) {
    return start_run(shell, false, error) ? memory_allocate(1, sizeof(Play)) : NULL;
}

static const Scene *scene_after(const Game *game) {
    if (game->mode.replay || game->outcome == OUTCOME_QUIT)
        return &TITLE_SCENE;
    bool has_ending = game->outcome != OUTCOME_GAME_OVER && !game_is_single_stage(game);
    return has_ending ? &ENDING_SCENE : &RESULTS_SCENE;
}

static void give_up(Shell *shell, const Error *error) {
    shell_notify(shell, STRING_LOAD_FAILED, error->message);
    shell_end_game(shell);
    shell_leave(shell, &TITLE_SCENE);
}

static void go_on(Play *play, Shell *shell) {
    Run *run = shell->game.run;
    Outcome outcome = run->world.game.outcome;
    Error error;
    play->waiting = false;
    if (run_goes_on(run)) {
        if (!run_go_on(run, shell->events, &error))
            give_up(shell, &error);
        else if (outcome == OUTCOME_RETRY_STAGE)
            count_start(shell, false);
    } else if (outcome != OUTCOME_RETRY_GAME) {
        shell_leave(shell, shell->has_menus ? scene_after(&run->world.game) : &TITLE_SCENE);
    } else if (!start_run(shell, true, &error)) {
        give_up(shell, &error);
    }
}

// After a clear the results stay up until the player has read them.
static bool waits_for_player(const Shell *shell) {
    const Run *run = shell->game.run;
    const Game *game = &run->world.game;
    if (!shell->has_menus && !run_goes_on(run))
        return true;
    return game->outcome == OUTCOME_STAGE_CLEARED && !game->mode.replay &&
           !game_is_last_stage(game);
}

static bool is_played_out(const Run *run) {
    Outcome outcome = run->world.game.outcome;
    return !run_goes_on(run) && outcome != OUTCOME_QUIT && outcome != OUTCOME_RETRY_GAME;
}

static void end_stage(Play *play, Shell *shell) {
    const World *world = &shell->game.run->world;
    play->waiting = true;
    loading_sign_start(&play->sign, &shell->art, SIGN_IN_FIELD);
    if (world->game.outcome != OUTCOME_RETRY_STAGE)
        events_control_music(shell->events, MUSIC_STOP, 0.0F);
    if (world->game.mode.replay)
        return;
    if (world->game.outcome == OUTCOME_STAGE_CLEARED)
        records_note_clear(&shell->profile.score, world);
    if (is_played_out(shell->game.run))
        final_score_record(shell);
    shell_save_score(shell);
}

static void wait_between_stages(Play *play, Shell *shell) {
    loading_sign_step(&play->sign, &shell->art);
    bool hurried = shell->request.mode.replay && input_held(&shell->keys, BUTTON_SKIP);
    bool reloads =
        run_goes_on(shell->game.run) || shell->game.run->world.game.outcome == OUTCOME_RETRY_GAME;
    if (waits_for_player(shell) ? input_pressed(&shell->keys, BUTTON_CONFIRM)
                                : !reloads || hurried || play->sign.frames >= SIGN_FRAMES)
        go_on(play, shell);
}

static void measure_speed(CurrentGame *game) {
    const World *world = &game->run->world;
    struct timespec now;
    if (world->pause_menu.open || world->game.outcome != OUTCOME_PLAYING ||
        clock_gettime(CLOCK_MONOTONIC, &now) != 0)
        slowdown_note_rest(&game->slowdown);
    else
        slowdown_note_frame(&game->slowdown, (double)now.tv_sec + (double)now.tv_nsec / 1e9);
}

static void step_live(Shell *shell) {
    Run *run = shell->game.run;
    uint32_t frame = run->world.game.frame;
    shell->events->record_count = 0;
    run_step(run, shell->keys.held, shell->events);
    shell->game.frames++;
    measure_speed(&shell->game);
    shell->unsaved_play_frames += run->world.game.frame != frame;
    bool recorded =
        records_apply(&shell->profile.score, &run->world, shell->events, shell->game.captured);
    // Saving takes a few milliseconds, so it waits for a capture or a pause, when nothing is to be
    // dodged.
    if ((recorded && run->world.spell.reward_due) ||
        (run->world.pause_menu.open && run->world.pause_menu.frames == 1))
        shell_save_score(shell);
}

static void step_replay(Shell *shell) {
    Run *run = shell->game.run;
    bool hurried = input_held(&shell->keys, BUTTON_SKIP) && !run->world.pause_menu.open;
    for (int i = 0; i < (hurried ? FAST_FORWARD_STEPS : 1); i++)
        run_step(run, shell->keys.held, shell->events);
}

static int demo_frames_left(const Shell *shell) {
    return (int)DEMO_LENGTHS[shell->request.demo % COUNT_OF(DEMO_LENGTHS)] -
           (int)shell->game.run->world.game.frame;
}

static void step_demo(Shell *shell) {
    bool was_fading = demo_frames_left(shell) <= DEMO_FADE_FRAMES;
    run_step(shell->game.run, 0, shell->events);
    int left = demo_frames_left(shell);
    if (!was_fading && left <= DEMO_FADE_FRAMES)
        events_control_music(shell->events, MUSIC_FADE_OUT, 3.0F);
    if (left <= 0 || (shell->keys.held & ~shell->keys.previous) ||
        shell->game.run->world.game.outcome != OUTCOME_PLAYING)
        shell_leave(shell, &TITLE_SCENE);
}

static void step_play(void *state, Shell *shell) {
    Play *play = state;
    const GameMode *mode = &shell->request.mode;
    if (mode->demo) {
        step_demo(shell);
    } else if (play->waiting) {
        wait_between_stages(play, shell);
    } else {
        (mode->replay ? step_replay : step_live)(shell);
        if (shell->game.run->world.game.outcome != OUTCOME_PLAYING)
            end_stage(play, shell);
    }
}

static View draw_play(const void *state, const Shell *shell, DrawList *list) {
    const Play *play = state;
    const Run *run = shell->game.run;
    if (!run)
        return menu_art_view(&shell->art, list, 0);
    View view =
        view_world(list, &run->world, &run->loaded.assets, shell->profile.config.effect_level);
    if (shell->request.mode.demo && demo_frames_left(shell) < DEMO_FADE_FRAMES) {
        uint32_t alpha =
            255U - (uint32_t)(255 * int_max(demo_frames_left(shell), 0) / DEMO_FADE_FRAMES);
        view_fill(&view, FIELD_LEFT, FIELD_TOP, FIELD_LEFT + FIELD_WIDTH, FIELD_TOP + FIELD_HEIGHT,
                  alpha << 24);
    }
    if (run->replay) {
        uint8_t rate = run_recorded_rate(run);
        view_ascii(&view, (Vec2){384.0F, 448.0F},
                   ascii_color(rate > REPLAY_RATE_MASK ? 0xFFFF4040 : 0xFFFFFFD0), "%2d",
                   rate & REPLAY_RATE_MASK);
    }
    if (play->waiting && waits_for_player(shell))
        view_shot_prompt(&view, play->sign.frames);
    else if (play->waiting)
        view_loading_sign(&view, &play->sign);
    return view;
}

static void close_play(void *state, Shell *shell) {
    events_control_music(shell->events, MUSIC_STOP, 0.0F);
    free(state);
}

const Scene PLAY_SCENE = {"play", open_play, step_play, draw_play, close_play};
