#include "scenes/app.h"

#include <stdlib.h>

#include "base/memory.h"
#include "run/run.h"
#include "view/ascii.h"
#include "view/world.h"

enum { FAST_FORWARD_STEPS = 16 };

struct App {
    AppOptions options;
    Config config;
    Input keys;
    Rng rng;
    uint32_t frame;
    Run *run;
    Replay *replay;
    Events pending; // from calls between steps
    FaultLog faults;
    Error notice;
    bool broken;
};

static void drop_run(App *app) {
    run_destroy(app->run);
    if (app->replay)
        replay_free(app->replay);
    free(app->replay);
    app->replay = NULL;
    app->broken = false;
}

static bool start_game(App *app, Events *events, Error *error) {
    GameSetup setup = {.mode = {.difficulty = DIFFICULTY_NORMAL,
                                .practice_card = NO_CARD,
                                .starting_lives = app->config.lives},
                       .seed = rng_next16(&app->rng)};
    Run *run = run_start_game(app->options.archive, &setup, STAGE_1,
                              (Outputs){events, &app->faults}, error);
    if (!run)
        return false;
    drop_run(app);
    app->run = run;
    return true;
}

App *app_create(const AppOptions *options, Error *error) {
    App *app = memory_allocate(1, sizeof *app);
    app->options = *options;
    app->config = config_default();
    app->config.windowed = true;
    app->rng.state = options->seed;
    if (start_game(app, &app->pending, error))
        return app;
    app_destroy(app);
    return NULL;
}

void app_destroy(App *app) {
    if (app)
        drop_run(app);
    free(app);
}

static bool is_over(const App *app) {
    return app->broken ||
           (app->run->world.game.outcome != OUTCOME_PLAYING && !run_goes_on(app->run));
}

void app_set_pad_buttons(App *app, uint32_t buttons) {
    (void)app;
    (void)buttons;
}

void app_step(App *app, Buttons buttons, Events *events) {
    app->frame++;
    input_advance(&app->keys, buttons);
    for (int i = 0; i < app->pending.music_count; i++)
        events_control_music(events, app->pending.music[i].action, app->pending.music[i].seconds);
    events_clear(&app->pending);
    if (is_over(app)) {
        if (input_pressed(&app->keys, BUTTON_CONFIRM))
            start_game(app, events, &app->notice);
        return;
    }
    int steps = app->replay && (buttons & BUTTON_SKIP) ? FAST_FORWARD_STEPS : 1;
    for (int i = 0; i < steps && !is_over(app); i++) {
        if (run_goes_on(app->run))
            app->broken = !run_go_on(app->run, events, &app->notice);
        if (!app->broken)
            run_step(app->run, buttons, events);
    }
}

void app_draw(const App *app, DrawList *list) {
    const Run *run = app->run;
    if (app->broken) {
        view_begin(list, &run->loaded.assets.anm, &run->world.anm_shared);
        return;
    }
    View view = view_world(list, &run->world, &run->loaded.assets, app->config.effect_level);
    if (is_over(app))
        view_ascii(&view, (Vec2){112.0F, 432.0F}, ascii_color(ASCII_WHITE), "Press Shot Button");
}

bool app_play_replay(App *app, Bytes file, Error *error) {
    Replay replay;
    if (!replay_read(&replay, file, error))
        return false;
    Replay *kept = memory_allocate(1, sizeof *kept);
    *kept = replay;
    Run *run = run_start_replay(app->options.archive, kept, NULL, STAGE_1,
                                (Outputs){&app->pending, &app->faults}, error);
    if (!run) {
        replay_free(kept);
        free(kept);
        return false;
    }
    drop_run(app);
    app->run = run;
    app->replay = kept;
    return true;
}

void app_pause(App *app) {
    if (!app->broken)
        run_pause(app->run, &app->pending);
}

AppStatus app_status(const App *app) {
    const World *world = &app->run->world;
    return (AppStatus){.scene = is_over(app)  ? "result"
                                : app->replay ? "replay"
                                              : "play",
                       .frame = app->frame,
                       .stage = (int)world->game.stage,
                       .score = stats_final_score(&world->stats) * 10ULL};
}

const Config *app_config(const App *app) {
    return &app->config;
}

const FaultLog *app_faults(const App *app) {
    return &app->faults;
}

bool app_take_notice(App *app, Error *notice) {
    *notice = app->notice;
    app->notice.message[0] = '\0';
    return notice->message[0];
}
