#include "scenes/app.h"

#include <stdlib.h>

#include "base/memory.h"
#include "scenes/loading_sign.h"
#include "scenes/play/play.h"
#include "scenes/practice/practice.h"
#include "scenes/snapshot.h"
#include "scenes/theatre/theatre.h"

// Loading takes a moment only, but the sign has to be on screen before it starts.
enum { SIGN_FRAMES = 2, SIGN_FRAMES_BEFORE_A_GAME = 20 };

struct App {
    Shell shell;
    const Scene *scene; // NULL when none can be opened
    void *state;
    bool leaving;
    Commands commands;
    LoadingSign sign;
    Events pending; // from calls between steps
    AppStatus status;
};

static void close_scene(App *app) {
    if (app->scene && app->scene->close)
        app->scene->close(app->state, &app->shell);
    app->shell.previous = app->scene == &THEATRE_SCENE ? &PLAY_SCENE : app->scene;
    app->scene = NULL;
}

// An archive without menus may hold just one stage, for just one shot type.
static PlayRequest first_playable_game(const Archive *archive) {
    GameMode mode = {.difficulty = DIFFICULTY_NORMAL, .practice_card = NO_CARD};
    for (StageId stage = STAGE_1; stage < STAGE_COUNT; stage++) {
        for (GameMode tried = mode; tried.shot < SHOT_TYPE_COUNT; tried.shot++) {
            StageFiles files;
            stage_files_name(&files, &tried, stage);
            if (archive_find(archive, files.ecl) && archive_find(archive, files.anm[ANM_LOADING]))
                return (PlayRequest){.mode = tried, .stage = stage};
        }
    }
    return (PlayRequest){.mode = mode};
}

static bool open_scene(App *app, const Scene *scene, Error *error) {
    Shell *shell = &app->shell;
    if (scene == &TITLE_SCENE) {
        shell_end_game(shell);
        if (!shell->has_menus) {
            shell->request = first_playable_game(shell->archive);
            scene = &PLAY_SCENE;
        }
    }
    if (scene == &PLAY_SCENE && shell->request.mode.replay && !shell->request.mode.demo)
        scene = &THEATRE_SCENE;
    shell->next = NULL;
    app->leaving = false;
    menu_art_reset(&shell->art);
    app->state = scene->open(shell, error);
    app->scene = app->state ? scene : NULL;
    return app->state;
}

// A broken ending must not cost the player her score, nor any screen the rest of the game.
static void switch_scene(App *app) {
    const Scene *scene = app->shell.next;
    Error error;
    close_scene(app);
    while (!open_scene(app, scene, &error)) {
        shell_notify(&app->shell, STRING_LOAD_FAILED, error.message);
        app->shell.quit = scene == &TITLE_SCENE;
        if (app->shell.quit)
            return;
        scene = scene == &ENDING_SCENE ? &RESULTS_SCENE : &TITLE_SCENE;
    }
}

static void load_profile(Shell *shell, const Storage *storage) {
    char date[sizeof "yymmdd"];
    shell_format_time(date, sizeof date, "%y%m%d");
    ProfileReport report = profile_load(&shell->profile, storage, date);
    if (report.trouble == PROFILE_RESTORED)
        shell_notify(shell, STRING_SCORE_RESTORED, report.set_aside, report.backup);
    else if (report.trouble == PROFILE_STARTED_ANEW)
        shell_notify(shell, STRING_SCORE_STARTED_ANEW, report.set_aside);
}

static void update_status(App *app) {
    const Shell *shell = &app->shell;
    const Run *run = shell->game.run;
    AppStatus *status = &app->status;
    status->quit = shell->quit;
    status->scene = app->scene && !app->leaving ? app->scene->name : "loading";
    if ((app->scene != &PLAY_SCENE && app->scene != &THEATRE_SCENE) || !run)
        return;
    const Game *game = &run->world.game;
    if (game->mode.demo) {
        status->scene = "demo";
        return;
    }
    bool over = game->outcome != OUTCOME_PLAYING && !run_goes_on(run);
    if (!shell->has_menus && over && !game->mode.replay && !shell->game.assisted)
        status->scene = RESULTS_SCENE.name;
    status->stage = (int)game->stage;
    status->score = stats_final_score(&run->world.stats) * 10ULL;
}

static void free_app(App *app) {
    Shell *shell = &app->shell;
    shell_end_game(shell);
    replay_free(&shell->replay);
    menu_art_close(&shell->art);
    profile_free(&shell->profile);
    buffer_free(&shell->info_bytes);
    free(app);
}

App *app_create(const AppOptions *options, Error *error) {
    App *app = memory_allocate(1, sizeof *app);
    Shell *shell = &app->shell;
    shell->archive = options->archive;
    shell->japanese = options->japanese;
    shell->art.translation = options->translation;
    shell->has_music_file = options->has_music_file;
    shell->has_menus = archive_find(options->archive, "title01.anm") &&
                       archive_find(options->archive, "result00.anm");
    shell->events = &app->pending;
    load_profile(shell, options->storage);
    if (!game_info_load(&shell->info, &shell->info_bytes, options->archive, error) ||
        !menu_art_open(&shell->art, options->archive, options->seed, &shell->faults, error) ||
        !open_scene(app, shell->has_menus ? &BOOT_SCENE : &TITLE_SCENE, error)) {
        free_app(app);
        return NULL;
    }
    update_status(app);
    return app;
}

void app_destroy(App *app) {
    if (!app)
        return;
    close_scene(app);
    shell_save_score(&app->shell);
    free_app(app);
}

void app_set_pad_buttons(App *app, uint32_t buttons) {
    app->shell.pad_buttons = buttons;
}

void app_set_commands(App *app, Commands commands) {
    app->commands = commands;
}

void app_set_control_names(App *app, ControlNames names) {
    app->shell.control_names = names;
}

static void step_towards_next_scene(App *app) {
    Shell *shell = &app->shell;
    if (!app->leaving)
        loading_sign_start(&app->sign, &shell->art, SIGN_IN_CORNER);
    app->leaving = true;
    loading_sign_step(&app->sign, &shell->art);
    if (app->sign.frames > (shell->next == &PLAY_SCENE ? SIGN_FRAMES_BEFORE_A_GAME : SIGN_FRAMES))
        switch_scene(app);
}

void app_step(App *app, Buttons buttons, Events *events) {
    Shell *shell = &app->shell;
    if (shell->quit)
        return;
    events_move(events, &app->pending);
    shell->events = events;
    shell->unsaved_run_frames++;
    input_advance(&shell->keys, buttons);
    input_advance(&shell->commands, app->commands);
    if (!shell->next)
        app->scene->step(app->state, shell);
    if (shell->next)
        step_towards_next_scene(app);
    if (shell->quit)
        shell_save_score(shell);
    shell->events = &app->pending;
    app->status.frame++;
    update_status(app);
}

void app_draw(const App *app, DrawList *list) {
    View view = app->scene ? app->scene->draw(app->state, &app->shell, list)
                           : menu_art_view(&app->shell.art, list, 0);
    if (app->leaving)
        view_loading_sign(&view, &app->sign);
}

// Whether the game's files hold the replay's first stage.
static bool can_play(const Shell *shell, const Replay *replay, Error *error) {
    Events unheard = {0};
    Run *trial = run_start_replay(shell->archive, replay, NULL, (Outputs){&unheard, NULL}, error);
    bool started = trial;
    run_destroy(trial);
    return started;
}

bool app_play_replay(App *app, Bytes file, Error *error) {
    Shell *shell = &app->shell;
    Replay replay;
    if (!replay_read(&replay, file, error))
        return false;
    if (!can_play(shell, &replay, error)) {
        replay_free(&replay);
        return false;
    }
    close_scene(app);
    shell_save_score(shell);
    shell_request_replay(shell, &replay);
    shell_leave(shell, &PLAY_SCENE);
    switch_scene(app);
    update_status(app);
    return true;
}

static Theatre *open_theatre(const App *app) {
    return app->scene == &THEATRE_SCENE && !app->shell.next ? app->state : NULL;
}

Essentials app_essentials(const App *app) {
    enum { SCORES = 40, STOCK = 88, POWER = 136, ITEMS = 168 };
    enum { SYNC = 250, REMARKS = 264, THEATRE_INPUTS = 306, PRACTICE_INPUTS = 320 };
    const Shell *shell = &app->shell;
    bool watching = app->scene == &THEATRE_SCENE;
    bool assisted = !watching && shell->game.assisted;
    int top_left = assisted ? REMARKS : SCORES;
    int bottom_right = ITEMS;
    if (shell->shows_inputs && (watching || assisted))
        bottom_right = watching ? THEATRE_INPUTS : PRACTICE_INPUTS;
    else if (open_theatre(app) && open_theatre(app)->reel->desync.found)
        bottom_right = SYNC;
    return (Essentials){(watching || app->scene == &PLAY_SCENE) && shell->game.run,
                        {top_left, STOCK, POWER, bottom_right}};
}

void app_work_theatre(App *app, TheatreAction action, int value) {
    if (open_theatre(app))
        theatre_act(open_theatre(app), &app->shell, action, value);
}

void app_theatre_status(const App *app, TheatreStatus *status) {
    const Run *run = app->scene == &PLAY_SCENE ? app->shell.game.run : NULL;
    *status = (TheatreStatus){0};
    if (run && app->shell.game.assisted)
        status->tools = TOOLS_ALL;
    else if (run && world_is_under_menu(&run->world))
        status->tools = TOOLS_MENU;
    if (open_theatre(app))
        theatre_describe(open_theatre(app), &app->shell, status);
}

void app_point_at(App *app, float x, float y) {
    int position;
    if (open_theatre(app) && theatre_position_at(open_theatre(app), (Vec2){x, y}, &position))
        app_work_theatre(app, THEATRE_SEEK, position);
}

void app_pause(App *app) {
    if (app->scene == &PLAY_SCENE && app->shell.game.run)
        run_pause(app->shell.game.run, &app->pending);
    // A hidden page may never be seen again.
    if (app->shell.unsaved_play_frames)
        shell_save_score(&app->shell);
}

bool app_wants_snapshot(const App *app) {
    return input_pressed(&app->shell.keys, BUTTON_SNAPSHOT);
}

void app_save_snapshot(App *app, const uint8_t *rgba) {
    snapshot_save(&app->shell, rgba);
}

AppStatus app_status(const App *app) {
    return app->status;
}

const Run *app_steered_run(const App *app) {
    bool playing = app->scene == &PLAY_SCENE && !app->shell.next;
    return playing && play_is_steered(app->state, &app->shell) ? app->shell.game.run : NULL;
}

const Config *app_config(const App *app) {
    return &app->shell.profile.config;
}

const FaultLog *app_faults(const App *app) {
    return &app->shell.faults;
}

bool app_take_notice(App *app, Error *notice) {
    Shell *shell = &app->shell;
    if (shell->notice_count == 0)
        return false;
    *notice = shell->notices[0];
    memmove(shell->notices, shell->notices + 1, --shell->notice_count * sizeof *notice);
    return true;
}
