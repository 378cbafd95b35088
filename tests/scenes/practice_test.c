#include "scenes/game/side_panel.h"
#include "scenes/title/visit.h"
#include "support/screen.h"

enum { EVERY_COMMAND = 0xFFFF, ROWS_TO_STAGE = 2 };
enum { FIRST_BOSS_CARD = 7 }; // on Normal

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
    tap(BUTTON_SHOOT, 1);
    assert_true(visit_reads("Assisted"));
}

static void await_survey(void) {
    while (!visit_reads("phases reached"))
        visit_hold(0, 20);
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

TEST(a_start_has_the_chosen_stage_and_stock_and_a_retry_returns_to_it) {
    start_game();
    open_menu();
    tap(BUTTON_DOWN, ROWS_TO_STAGE);
    tap(BUTTON_RIGHT, 2);
    tap(BUTTON_DOWN, 5);
    tap(BUTTON_LEFT, 4);
    tap(BUTTON_DOWN, 1);
    tap(BUTTON_RIGHT, 9);
    assert_true(visit_reads("Power 96 Gauge 90%"));
    tap(BUTTON_DOWN, 1);
    tap(BUTTON_SHOOT, 1);
    assert_int_equal(app_status(visit.app).stage, STAGE_3);
    assert_true(visit_reads("96 0001000000 0000000000"));
    visit_hold(BUTTON_SHOOT, 600);
    assert_true(score() > 0);
    visit_press(BUTTON_MENU);
    visit_press(BUTTON_RETRY);
    assert_int_equal(app_status(visit.app).stage, STAGE_3);
    assert_int_equal(score(), 0);
}

static uint32_t pixel_in_field(void) {
    app_draw(visit.app, &visit.list);
    screen_draw(&visit.list);
    return screen_pixel(40, 200);
}

TEST(the_menu_does_not_stay_painted_on_a_stage_that_has_not_begun) {
    start_game();
    open_menu();
    assert_int_equal(pixel_in_field(), PANEL_GROUND);
    tap(BUTTON_UP, 1);
    tap(BUTTON_SHOOT, 1);
    assert_true(visit_reads("Assisted"));
    assert_int_not_equal(pixel_in_field(), PANEL_GROUND);
}

TEST(only_phases_reached_before_are_offered) {
    visit.score.cards[FIRST_BOSS_CARD].story.attempts[ALL_SHOTS] = 1;
    start_game();
    open_menu();
    tap(BUTTON_DOWN, ROWS_TO_STAGE + 2);
    await_survey();
    tap(BUTTON_RIGHT, 1);
    assert_true(visit_reads("Phase Attack 1"));
    tap(BUTTON_LEFT, 2);
    visit_photograph("practice-menu");
    assert_true(visit_reads("Phase Spell No.8"));

    tap(BUTTON_UP, 2);
    tap(BUTTON_RIGHT, 1);
    await_survey();
    assert_true(visit_reads("reached: 0 of"));
}

TEST(assisted_play_leaves_the_saves_unchanged) {
    visit.score.cards[FIRST_BOSS_CARD].story.attempts[ALL_SHOTS] = 1;
    start_game();
    open_menu();
    Buffer before = saved_records();
    tap(BUTTON_DOWN, ROWS_TO_STAGE + 2);
    await_survey();
    for (int row = 0; row < 3; row++) {
        tap(BUTTON_LEFT, row == 0 ? 1 : row + 2); // the last phase, and full stock
        tap(BUTTON_DOWN, 1);
    }
    tap(BUTTON_DOWN, 2);
    tap(BUTTON_SHOOT, 1);
    assert_false(visit_reads("Practice tools"));
    visit_command(COMMAND_SHOW_HITBOXES | COMMAND_SHOW_INPUTS, 1);
    visit_hold(BUTTON_SHOOT | BUTTON_FOCUS, 300);
    visit_photograph("practice-card");

    // Through more cards and a cleared stage, until the continue is declined.
    for (int turn = 0; !visit_reads("The game is over"); turn++) {
        assert_in_range(turn, 0, 400);
        visit_hold(BUTTON_SHOOT | (turn % 4 || app_status(visit.app).stage ? 0 : BUTTON_BOMB), 120);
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
        VISIT_TEST(a_start_has_the_chosen_stage_and_stock_and_a_retry_returns_to_it),
        VISIT_TEST(the_menu_does_not_stay_painted_on_a_stage_that_has_not_begun),
        VISIT_TEST(only_phases_reached_before_are_offered),
        VISIT_TEST(assisted_play_leaves_the_saves_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
