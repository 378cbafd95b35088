#include <stdio.h>

#include "formats/cp932.h"
#include "run/run.h"
#include "scenes/results/short_game.h"

enum { FIRST_ROW_Y = 144, STAR_X = 28 };

static void put_replay(const char *path, const char *player) {
    Buffer file = visit_make_replay(player, REPLAY_NO_SPELL_CARD, 0);
    memory_storage_put(&visit.saves, path, buffer_bytes(&file));
    buffer_free(&file);
}

static void open_library(void) {
    visit_tap_label(string_in(STRING_RUNS_LIBRARY, visit.language));
    assert_true(scene_is("library"));
}

static void wait_until_checked(void) {
    for (int steps = 0; visit_reads_string(STRING_RUNS_UNCHECKED); steps++) {
        assert_in_range(steps, 0, 2000);
        visit_hold(0, 10);
    }
    visit_hold(0, 30);
}

// A run of our own, a replay that is out of sync, and a damaged one.
static void fill_library(void) {
    put_replay("replay/th8_01.rpy", "ALICE");
    memory_storage_put(&visit.saves, "replay/torn.rpy", text_bytes("T8RP"));
    visit_start();
    visit_press(BUTTON_SHOOT);
    visit_press_times(BUTTON_SHOOT, 2);
    visit_await("play");
    visit_press(BUTTON_BOMB);
    visit_hold(BUTTON_SHOOT, 400);
    visit_quit_game();
    open_library();
    wait_until_checked();
}

TEST(it_lists_checks_stars_filters_and_plays) {
    fill_library();
    visit_photograph("library");
    assert_true(visit_reads("3 of 3"));
    assert_true(visit_reads("In sync") && visit_reads("Out of sync") && visit_reads("Unreadable"));
    assert_true(visit_reads("Stage 1 Deaths 0 Bombs 1 Captures 0 Unfinished"));
    assert_true(visit_reads("Hard 43,210"));

    visit.by_finger = true;
    visit_tap(STAR_X, FIRST_ROW_Y);
    visit_tap_label("Starred");
    assert_true(visit_reads("1 of 3") && !visit_reads("ALICE"));
    visit_tap_label("Saved replays");
    assert_true(visit_reads("2 of 3") && visit_reads("ALICE"));
    visit_tap_label("All");
    visit_tap_label("Sort and filter");
    visit_press(BUTTON_RIGHT);
    visit_press_times(BUTTON_DOWN, 3);
    visit_press_times(BUTTON_RIGHT, 3);
    visit_photograph("library-criteria");
    visit_tap_label("Show 1");
    assert_true(visit_reads("Score / Hard") && visit_reads("ALICE"));

    visit_press(BUTTON_DOWN);
    visit_press(BUTTON_SHOOT);
    visit_await("replay");
    app_order(visit.app, ORDER_LEAVE, 0);
    visit_await("library");
    assert_true(visit_reads("replay/th8_01.rpy"));
    visit_press(BUTTON_BOMB);
    assert_true(scene_is("title"));
}

TEST(it_speaks_japanese) {
    visit.language = LANGUAGE_JAPANESE;
    fill_library();
    visit_photograph("library-ja");
    assert_true(visit_reads("ミス 0 ボム 1 取得 0"));
}

TEST(a_slot_that_is_saved_over_loses_its_star_and_its_verdict) {
    put_replay("replay/th8_01.rpy", "ALICE");
    visit_start();
    open_library();
    wait_until_checked();
    visit_press(BUTTON_RIGHT);
    visit_press(BUTTON_BOMB);
    visit_await("title");
    put_replay("replay/th8_01.rpy", "MARISA");
    put_replay("replay/renamed.rpy", "ALICE");
    open_library();
    assert_true(visit_reads("MARISA"));
    visit_tap_label("Starred");
    assert_true(visit_reads("ALICE") && !visit_reads("MARISA"));
}

TEST(a_second_visit_knows_the_verdicts_and_a_damaged_cache_costs_nothing) {
    fill_library();
    for (int round = 0; round < 2; round++) {
        visit_press(BUTTON_BOMB);
        visit_await("title");
        if (round)
            memory_storage_find(&visit.saves, ".library")->size -= 9;
        app_point(visit.app, (PointerEvent){POINTER_MOVE, false, {600, 400}, 0});
        visit_press_times(BUTTON_RIGHT, 2);
        visit_hold(BUTTON_SHOOT, 10); // Nothing is played while a key is held.
        assert_true(scene_is("library") && visit_reads("Out of sync"));
        assert_int_equal(visit_reads("In sync"), round == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        VISIT_TEST(it_lists_checks_stars_filters_and_plays),
        VISIT_TEST(it_speaks_japanese),
        VISIT_TEST(a_slot_that_is_saved_over_loses_its_star_and_its_verdict),
        VISIT_TEST(a_second_visit_knows_the_verdicts_and_a_damaged_cache_costs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
