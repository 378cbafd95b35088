#include "scenes/results/short_game.h"

#define SCRIPT(text) ((Bytes){(const uint8_t *)(text), sizeof(text) - 1})

enum { TRACK_ENDING = 18, TRACK_STAFF_ROLL = 19, LONGEST_ENDING = 3 * 60 * 60 };

static void reach_the_ending(ShortGame game, int team) {
    short_game_install(game);
    visit_start();
    short_game_begin(team);
    short_game_finish();
    while (scene_is("loading"))
        visit_hold(0, 1);
    assert_true(scene_is("ending"));
}

static void reach_a_bad_ending(Bytes script) {
    reach_the_ending((ShortGame){STAGE_2, true, script.size ? "end00a.end" : NULL, script}, 0);
}

static int frames_to_the_end(Buttons held) {
    int frames = 0;
    for (; frames < LONGEST_ENDING && scene_is("ending"); frames++)
        visit_hold(held, 1);
    visit_await("result");
    return frames;
}

static void await_text(const char *text) {
    for (int presses = 0; !visit_reads(text); presses++) {
        assert_in_range(presses, 0, 60);
        visit_press(BUTTON_SHOOT);
    }
}

TEST(dawn_brings_the_teams_bad_ending_and_no_staff_roll) {
    reach_the_ending((ShortGame){.lost_in = STAGE_2, .until_dawn = true}, 1);
    await_text("Tallow: That is what I said");
    assert_true(visit_shows_picture("end_a.jpg"));
    visit_photograph("ending-bad");
    events_clear(&visit.events);
    frames_to_the_end(0);
    assert_false(music_started("th08_17"));
    assert_true(visit_reads("ABCD"));
    const Score *score = visit_saved_score();
    assert_true(score->statistics.music_heard[TRACK_ENDING]);
    assert_false(score->statistics.music_heard[TRACK_STAFF_ROLL]);
}

TEST(a_clear_and_its_score_are_saved_before_the_ending_and_its_staff_roll) {
    reach_the_ending((ShortGame){.lost_in = STAGE_COUNT}, 2);
    const Score *score = visit_saved_score();
    assert_int_equal(score->rankings[DIFFICULTY_NORMAL][2].entries[0].stage, HIGH_SCORE_CLEARED);
    assert_true(score->statistics.music_heard[TRACK_STAFF_ROLL]);
    visit_hold(0, 1);
    assert_true(music_started("th08_16") && visit_shows_picture("end_b.jpg"));
    await_text("invention of fish");
    visit_photograph("ending-final-a");
    await_text("FINAL A");
    while (scene_is("ending") && !visit_shows_picture("staff00.jpg"))
        visit_hold(0, 60);
    assert_true(music_started("th08_17"));
    visit_hold(0, 120);
    visit_photograph("staff-roll");
    visit_hold(0, 1500);
    visit_photograph("staff-roll-end");
    frames_to_the_end(0);
    visit_press(BUTTON_MENU);
    assert_true(visit_reads("100%"));
}

TEST(an_ending_that_is_new_cannot_be_skipped) {
    reach_the_ending((ShortGame){.lost_in = STAGE_COUNT}, 0);
    assert_true(frames_to_the_end(BUTTON_SKIP) > 4000);
}

TEST(an_ending_that_was_seen_can_be_skipped) {
    visit.score.clears[3].with_continues[DIFFICULTY_EASY] = 0xFFFF;
    visit.score.clears[3].without_continues[DIFFICULTY_EASY] = CLEAR_FINAL_B;
    reach_the_ending((ShortGame){.lost_in = STAGE_COUNT}, 3);
    await_text("hardly any glue");
    assert_true(visit_shows_picture("end_c.jpg"));
    visit_photograph("ending-final-b");
    assert_true(frames_to_the_end(BUTTON_SKIP) < 400);
}

// A wait takes one frame more than its length, for the command itself; a page's wait does not.
TEST(waits_take_the_originals_frames) {
    reach_a_bad_ending(SCRIPT("@w100\0000\0\n"
                              "@s20\0005\0\n"
                              "One.\0\n"
                              "@r50\0000\0\n"
                              "@z\n"));
    assert_int_equal(frames_to_the_end(0), 101 + 21 + 50 + 1);
}

TEST(a_key_ends_a_wait_only_after_its_firm_part) {
    reach_a_bad_ending(SCRIPT("One.\0\n"
                              "@r9999\000100\0\n"
                              "@w30\00030\0\n"
                              "Two.\0\n"
                              "@w9999\0000\0\n"));
    visit_hold(0, 20);
    visit_press(BUTTON_SHOOT);
    visit_hold(0, 60);
    assert_true(visit_reads("One."));
    visit_press(BUTTON_SHOOT);
    assert_true(visit_reads("Two.") && !visit_reads("One."));
}

TEST(a_script_that_chains_to_itself_without_waiting_is_ended) {
    reach_a_bad_ending(SCRIPT("@a99\0000\0000\0\n"
                              "@Fdata/end/end00a.end\0\n"));
    assert_int_equal(frames_to_the_end(0), 1);
    assert_int_equal(app_faults(visit.app)->count, 1);
    app_destroy(visit.app);
    visit.app = NULL;
}

TEST(a_missing_picture_ends_the_ending_but_not_the_results) {
    reach_a_bad_ending(SCRIPT("@bdata/end/lost.jpg\0\n@w100\000100\0\n"));
    assert_int_equal(frames_to_the_end(0), 1);
    Error notice;
    assert_true(app_take_notice(visit.app, &notice) && strstr(notice.message, "lost.jpg"));
    assert_true(visit_reads("ABCD"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHORT_GAME_TEST(dawn_brings_the_teams_bad_ending_and_no_staff_roll),
        SHORT_GAME_TEST(a_clear_and_its_score_are_saved_before_the_ending_and_its_staff_roll),
        SHORT_GAME_TEST(an_ending_that_is_new_cannot_be_skipped),
        SHORT_GAME_TEST(an_ending_that_was_seen_can_be_skipped),
        SHORT_GAME_TEST(waits_take_the_originals_frames),
        SHORT_GAME_TEST(a_key_ends_a_wait_only_after_its_firm_part),
        SHORT_GAME_TEST(a_script_that_chains_to_itself_without_waiting_is_ended),
        SHORT_GAME_TEST(a_missing_picture_ends_the_ending_but_not_the_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
