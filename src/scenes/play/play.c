// A live game or a demo, with the waits between its stages.
#include "scenes/play/play.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "saves/records.h"
#include "scenes/loading_sign.h"
#include "scenes/play/final_score.h"
#include "scenes/practice/practice.h"
#include "scenes/theatre/theatre.h"
#include "view/world.h"

enum { SIGN_FRAMES = 30, DEMO_FADE_FRAMES = 120 };
static const uint32_t DEMO_LENGTHS[] = {6120, 4920, 5040, 7020};

typedef struct Play {
    bool waiting; // the stage is over
    LoadingSign sign;
    Practice practice;
} Play;

static void count_start(Shell *shell, bool retry) {
    const Game *game = &shell->game.run->world.game;
    if (game->mode.demo || shell->game.assisted)
        return;
    records_count_play(&shell->profile.score, &game->mode, game->stage, retry);
    shell_save_score(shell);
}

static void *open_play(Shell *shell, Error *error) {
    bool taken_over = shell->game.taken_over;
    shell->game.taken_over = false;
    if (!taken_over && !shell_start_game(shell, error))
        return NULL;
    Play *play = memory_allocate(1, sizeof *play);
    practice_open(&play->practice, shell);
    count_start(shell, false);
    return play;
}

static void retry_game(Shell *shell) {
    bool assisted = shell->game.assisted;
    Error error;
    if (!shell_start_game(shell, &error)) {
        shell_abandon_game(shell, &error);
        return;
    }
    shell->game.assisted = assisted;
    count_start(shell, true);
}

static const Scene *scene_after(const Game *game) {
    if (game->outcome == OUTCOME_QUIT)
        return &TITLE_SCENE;
    bool has_ending = game->outcome != OUTCOME_GAME_OVER && !game_is_single_stage(game);
    return has_ending ? &ENDING_SCENE : &RESULTS_SCENE;
}

static void go_on(Play *play, Shell *shell) {
    Run *run = shell->game.run;
    Outcome outcome = run->world.game.outcome;
    Error error;
    play->waiting = false;
    if (run_goes_on(run)) {
        if (!run_go_on(run, shell->events, &error))
            shell_abandon_game(shell, &error);
        else if (outcome == OUTCOME_RETRY_STAGE)
            count_start(shell, false);
    } else if (outcome != OUTCOME_RETRY_GAME) {
        shell_leave(shell, shell->has_menus ? scene_after(&run->world.game) : &TITLE_SCENE);
    } else {
        retry_game(shell);
    }
}

// After a clear the results stay up until the player has read them.
static bool waits_for_player(const Shell *shell) {
    const Run *run = shell->game.run;
    const Game *game = &run->world.game;
    if (!shell->has_menus && !run_goes_on(run))
        return true;
    return game->outcome == OUTCOME_STAGE_CLEARED && !game_is_last_stage(game);
}

static void end_stage(Play *play, Shell *shell) {
    const World *world = &shell->game.run->world;
    play->waiting = true;
    loading_sign_start(&play->sign, &shell->art, SIGN_IN_FIELD);
    if (world->game.outcome != OUTCOME_RETRY_STAGE)
        events_control_music(shell->events, MUSIC_STOP, 0.0F);
    if (shell->game.assisted)
        return;
    if (world->game.outcome == OUTCOME_STAGE_CLEARED)
        records_note_clear(&shell->profile.score, world);
    if (run_is_played_out(shell->game.run))
        final_score_record(shell);
    shell_save_score(shell);
}

static void wait_between_stages(Play *play, Shell *shell) {
    loading_sign_step(&play->sign, &shell->art);
    bool reloads =
        run_goes_on(shell->game.run) || shell->game.run->world.game.outcome == OUTCOME_RETRY_GAME;
    if (waits_for_player(shell) ? input_pressed(&shell->keys, BUTTON_CONFIRM)
                                : !reloads || play->sign.frames >= SIGN_FRAMES)
        go_on(play, shell);
}

static void measure_speed(CurrentGame *game) {
    const World *world = &game->run->world;
    if (world->pause_menu.open || world->game.outcome != OUTCOME_PLAYING)
        slowdown_note_rest(&game->slowdown);
    else
        slowdown_note_frame(&game->slowdown, clock_seconds());
}

static void keep_records(Shell *shell, bool played) {
    const World *world = &shell->game.run->world;
    shell->game.frames++;
    measure_speed(&shell->game);
    shell->unsaved_play_frames += played;
    bool recorded =
        records_apply(&shell->profile.score, world, shell->events, shell->game.captured);
    // Saving takes a few milliseconds, so it waits for a capture or a pause, when nothing is to be
    // dodged.
    if ((recorded && world->spell.reward_due) ||
        (world->pause_menu.open && world->pause_menu.frames == 1))
        shell_save_score(shell);
}

static void step_live(Play *play, Shell *shell) {
    Run *run = shell->game.run;
    uint32_t frame = run->world.game.frame;
    shell->events->record_count = 0;
    practice_before_frame(&play->practice, shell);
    run_step(run, shell->keys.held, shell->events);
    phases_met_note(&shell->phases_met, &run->world);
    if (!shell->game.assisted)
        keep_records(shell, run->world.game.frame != frame);
    if (run->world.game.outcome != OUTCOME_PLAYING)
        end_stage(play, shell);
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
    if (shell->request.mode.demo)
        step_demo(shell);
    else if (practice_step(&play->practice, shell))
        play->waiting = play->waiting && shell->game.run &&
                        shell->game.run->world.game.outcome != OUTCOME_PLAYING;
    else if (play->waiting)
        wait_between_stages(play, shell);
    else
        step_live(play, shell);
}

bool play_is_steered(const void *state, const Shell *shell) {
    const Play *play = state;
    const Run *run = shell->game.run;
    return run && !shell->request.mode.demo && !play->waiting && !play->practice.menu.open &&
           !world_is_under_menu(&run->world);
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
    if (run->replay)
        view_recorded_rate(&view, run);
    bool goes_on = play->waiting && !(shell->game.assisted && run_is_played_out(run));
    if (goes_on && waits_for_player(shell))
        view_shot_prompt(&view, play->sign.frames);
    else if (goes_on)
        view_loading_sign(&view, &play->sign);
    view_practice(&view, &play->practice, shell);
    return view;
}

static void close_play(void *state, Shell *shell) {
    events_control_music(shell->events, MUSIC_STOP, 0.0F);
    Play *play = state;
    practice_close(&play->practice);
    free(play);
}

const Scene PLAY_SCENE = {"play", open_play, step_play, draw_play, close_play};
