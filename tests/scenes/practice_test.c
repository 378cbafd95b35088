// From an ordinary game into an assisted one.
#include "run/run.h"
#include "scenes/title/visit.h"

enum { EVERY_COMMAND = 0xFFFF };

static uint64_t score(void) {
    return app_status(visit.app).score;
}

static void tap(Buttons buttons, int times) {
    for (int i = 0; i < times; i++) {
        visit_hold(buttons, 1);
        visit_hold(0, 1);
    }
}

static void start_game(void) {
    visit_start();
    while (strcmp(app_status(visit.app).scene, "title") == 0)
        visit_press(BUTTON_SHOOT);
    visit_await("play");
}

static void open_menu(void) {
    visit_press(BUTTON_MENU);
    visit_command(COMMAND_ASSIST, 1);
    assert_true(visit_reads("Practice tools"));
}

static void assist(void) {
    open_menu();
    tap(BUTTON_DOWN, 1);
    visit_photograph("practice-offer");
    visit_press(BUTTON_SHOOT);
    assert_true(visit_reads("Assisted play"));
}

// The time that the program has run is all that may differ.
static Buffer saved_records(void) {
    visit_saved_score();
    visit.score.statistics.run_time = (Duration){0};
    Buffer file = {0};
    score_write(&visit.score, 1, 2, &file);
    return file;
}

TEST(stray_keys_do_not_assist_a_game) {
    start_game();
    visit_hold(BUTTON_SHOOT, 400);
    uint64_t before = score();
    visit_command(EVERY_COMMAND, 30);
    assert_true(score() >= before);
    assert_false(visit_reads("Practice tools"));
    open_menu();
    visit_command(EVERY_COMMAND & ~COMMAND_ASSIST, 5);
    visit_press(BUTTON_SHOOT);
    assert_false(visit_reads("Practice tools"));
    assert_false(visit_reads("Assisted"));
    visit_photograph("practice-hint");
}

TEST(rewinding_and_states_bring_back_an_earlier_score) {
    start_game();
    assist();
    visit_command(COMMAND_LOAD_STATE, 1);
    assert_true(visit_reads("That slot is empty"));
    visit_hold(BUTTON_SHOOT, 500);
    visit_command(COMMAND_SAVE_STATE, 1);
    uint64_t saved = score();
    visit_hold(BUTTON_SHOOT, 500);
    uint64_t later = score();
    assert_true(saved > 0 && later > saved);
    visit_command(COMMAND_LOAD_STATE, 1);
    visit_hold(0, 100);
    assert_in_range(score(), saved - 100, saved);

    // A load can be rewound too.
    visit_command(COMMAND_REWIND, 1);
    assert_in_range(score(), saved + 1, later);
    visit_command(COMMAND_REWIND, 600);
    assert_int_equal(score(), 0);
}

TEST(assisting_keeps_the_music_and_a_retry_returns_to_where_it_began) {
    start_game();
    visit_hold(BUTTON_SHOOT, 400);
    uint32_t frame = app_game(visit.app)->world.game.frame;
    assist();
    assert_int_equal(visit.events.music_count, 1);
    assert_int_equal(visit.events.music[0].action, MUSIC_RESUME);
    visit_hold(BUTTON_SHOOT, 100);
    assert_int_equal(app_game(visit.app)->world.game.frame, frame + 100);
    visit_command(COMMAND_RETRY, 1);
    assert_int_equal(app_game(visit.app)->world.game.frame, frame);
}

TEST(start_elsewhere_opens_training_from_an_ordinary_game_and_from_an_assisted_one) {
    for (int assisted = 0; assisted < 2; assisted++) {
        start_game();
        visit_hold(BUTTON_SHOOT, 200);
        if (assisted) {
            assist();
            visit_press(BUTTON_MENU);
        } else {
            open_menu();
        }
        visit_tap_label(string_in(STRING_MENU_START_ELSEWHERE, visit.language));
        visit_await("training");
        assert_false(app_remote_status(visit.app)->run_at_stake);
        app_destroy(visit.app);
        visit.app = NULL;
    }
    int runs = 0;
    for (int i = 0; i < visit.saves.count; i++)
        runs += strncmp(visit.saves.files[i]->path, "run/", 4) == 0;
    assert_int_equal(runs, 2);
}

TEST(assisted_play_leaves_the_saves_unchanged) {
    start_game();
    assist();
    Buffer before = saved_records();
    visit_command(COMMAND_SHOW_HITBOXES | COMMAND_SHOW_INPUTS, 1);
    visit_hold(BUTTON_SHOOT | BUTTON_FOCUS, 300);
    visit_photograph("practice-card");

    // Through cards and a cleared stage, until the continue is declined.
    for (int turn = 0; !visit_reads("The game is over"); turn++) {
        assert_in_range(turn, 0, 2000);
        // In the first stage, each death is undone and tried again from elsewhere.
        const World *world = &app_game(visit.app)->world;
        int deaths = world->stats.deaths;
        visit_hold(turn % 3 ? BUTTON_RIGHT >> turn / 3 % 2 : 0, turn % 11);
        visit_hold(BUTTON_SHOOT, 60);
        if (world->game.stage == STAGE_1 && world->stats.deaths > deaths)
            visit_command(COMMAND_REWIND, 50 + turn % 40);
        visit_hold(0, 1);
        assert_string_equal(app_status(visit.app).scene, "play");
    }
    assert_true(app_status(visit.app).stage > STAGE_1);
    visit_photograph("practice-over");
    tap(BUTTON_SHOOT, 1);
    tap(BUTTON_UP, 1);
    tap(BUTTON_SHOOT, 1);
    visit_await("title");
    app_destroy(visit.app);
    visit.app = NULL;

    Buffer after = saved_records();
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
    for (int i = 0; i < visit.saves.count; i++)
        assert_null(strstr(visit.saves.files[i]->path, "replay"));
    buffer_free(&before);
    buffer_free(&after);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        VISIT_TEST(stray_keys_do_not_assist_a_game),
        VISIT_TEST(rewinding_and_states_bring_back_an_earlier_score),
        VISIT_TEST(assisting_keeps_the_music_and_a_retry_returns_to_where_it_began),
        VISIT_TEST(start_elsewhere_opens_training_from_an_ordinary_game_and_from_an_assisted_one),
        VISIT_TEST(assisted_play_leaves_the_saves_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
