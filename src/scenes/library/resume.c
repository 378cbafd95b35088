// Brings an interrupted run back by playing its inputs unseen, and hands it over, paused.
#include "base/clock.h"
#include "checks/verify.h"
#include "run/run_state.h"
#include "scenes/game/record_keeping.h"
#include "scenes/shot_names.h"
#include "scenes/stage_names.h"
#include "scenes/ui/input.h"

static const double CATCHING_UP_SECONDS = 0.014; // of each step
static const UiBox BAR = {120.0F, 250.0F, 400.0F, 12.0F};
static const UiBox CANCEL = {250.0F, 300.0F, 140.0F, UI_ROW_HEIGHT};
enum { FRAMES_PER_CLOCK_READING = 30 };

typedef struct Resume {
    RunName name;
    CurrentGame *game; // NULL until the run has been read
    uint32_t frames, length;
    Music music;
    uint32_t music_began;
} Resume;

// The run stays in the library. An offer that cannot be kept is not made again.
static void give_up(Shell *shell, const Error *cause) {
    Error unheeded;
    shell_notify_failure(shell, cause, STRING_RESUME_FAILED);
    kept_run_offer(&shell->profile, NULL, &unheeded);
    title_enter(shell, TITLE_AS_LEFT);
}

static bool start(Resume *resume, Shell *shell, Error *error) {
    Buffer file = {0};
    Replay replay;
    SaveName path = path_in(RUN_FOLDER, resume->name.text);
    bool read = source_read(&shell->profile.storage->files, path.text, &file, error) == READ_DONE &&
                replay_read(&replay, buffer_bytes(&file), error);
    buffer_free(&file);
    if (!read)
        return false;
    resume->length = replay_length(&replay);
    resume->game = current_game_watch(&replay, STAGE_1);
    const KeptNotes *kept = &resume->game->replay.kept;
    if (!kept->present || kept->unreadable)
        return error_set(error, "its notes are damaged, or need a newer TH08 Web");
    // The offer may have outlasted it, if a write failed.
    if (kept->has_ended)
        return error_set(error, "it has ended");
    return current_game_start(resume->game, shell, error);
}

static bool open_resume(void *state, Shell *shell, Error *error) {
    Resume *resume = state;
    events_control_music(shell->events, MUSIC_STOP, 0.0F);
    if (!kept_run_offered(&shell->profile, &resume->name))
        title_enter(shell, TITLE_AS_LEFT);
    else if (!start(resume, shell, error))
        give_up(shell, error);
    return true;
}

static bool is_where_it_was_left(const Run *run) {
    const World *world = &run->world;
    return replay_next_stage(run->replay, (int)world->game.stage + 1) == STAGE_COUNT &&
           (!run->replay->run.last_frame || run_is_at_last_frame(run)) &&
           stats_final_score(&world->stats) == expected_end_score(run->replay, world);
}

static bool hand_over(Resume *resume, Shell *shell, Error *error) {
    Run *run = resume->game->run;
    if (!is_where_it_was_left(run))
        return error_set(error, "it no longer plays as it was recorded");
    keep_resumption(resume->game, &resume->name);
    if (run->world.game.outcome != OUTCOME_PLAYING) {
        if (run_goes_on(run) && !run_go_on(run, shell->events, error))
            return false;
    } else if (resume->music.track[0]) {
        events_play_music_from(shell->events, resume->music.track,
                               (float)(resume->frames - resume->music_began) / 60.0F);
    }
    run_pause(run, shell->events);
    play_enter_with(shell, resume->game);
    return true;
}

static bool catch_up(Resume *resume, Shell *shell, Error *error) {
    Run *run = resume->game->run;
    bool arrived = false;
    for (double end = clock_seconds() + CATCHING_UP_SECONDS; !arrived && clock_seconds() < end;) {
        if (!run_catch_up(run, FRAMES_PER_CLOCK_READING, &arrived, error))
            return false;
        resume->frames += FRAMES_PER_CLOCK_READING;
        if (strcmp(resume->music.track, run->world.music.track) != 0)
            resume->music_began = resume->frames;
        resume->music = run->world.music;
    }
    return !arrived || hand_over(resume, shell, error);
}

static void step_resume(void *state, Shell *shell) {
    Error error;
    if (ui_wants_back(shell) || ui_tapped(shell, CANCEL))
        title_enter(shell, TITLE_AS_LEFT);
    else if (!catch_up(state, shell, &error))
        give_up(shell, &error);
}

static View draw_resume(const void *state, const Shell *shell, DrawList *list) {
    const Resume *resume = state;
    View view = menu_art_view(&shell->art, list, 0);
    view_ui_fill(&view, (UiBox){0.0F, 0.0F, SCREEN_WIDTH, SCREEN_HEIGHT}, UI_GROUND);
    if (!resume->game || !resume->game->run)
        return view;
    const Game *game = &resume->game->run->world.game;
    LabelStyle style = {UI_INK, 24.0F, BAR.width, LABEL_CENTRE};
    view_label(&view, (Vec2){SCREEN_WIDTH / 2.0F, 170.0F}, style, "%s",
               shell_string(shell, STRING_RESUME_CATCHING_UP));
    style = (LabelStyle){UI_FAINT, UI_TEXT_SIZE, BAR.width, LABEL_CENTRE};
    view_label(&view, (Vec2){SCREEN_WIDTH / 2.0F, 212.0F}, style,
               shell_string(shell, STRING_RESUME_PLACE),
               shot_type_name(shell, game->mode.shot).text, stage_short_name(game->stage));
    UiBox done = BAR;
    done.width *= fminf((float)resume->frames / (float)resume->length, 1.0F);
    view_ui_fill(&view, BAR, UI_RAISED);
    view_ui_fill(&view, done, UI_ACCENT);
    view_ui_button(&view, CANCEL, shell_string(shell, STRING_UI_CANCEL), false);
    return view;
}

static void describe_resume(const void *state, const Shell *shell, SceneStatus *status) {
    (void)state, (void)shell;
    status->pointer_area = SCREEN_RECT;
}

static void close_resume(void *state, Shell *shell) {
    (void)shell;
    const Resume *resume = state;
    if (resume->game)
        current_game_release(resume->game);
}

static const Scene SCENE = {
    .name = "loading",
    .state_size = sizeof(Resume),
    .open = open_resume,
    .step = step_resume,
    .draw = draw_resume,
    .describe = describe_resume,
    .close = close_resume,
};

void resume_enter(Shell *shell) {
    shell_enter(shell, &SCENE);
}
