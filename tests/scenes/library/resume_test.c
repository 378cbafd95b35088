// A run that is cut off, as a killed program leaves it on disk, and its Continue.
#include <stdlib.h>

#include "checks/verify.h"
#include "formats/cp932.h"
#include "run/autoplay/pilot.h"
#include "saves/kept_runs.h"
#include "scenes/results/short_game.h"

static const World *world(void) {
    return &app_game(visit.app)->world;
}

static void fly(void) {
    static Pilot pilot;
    events_clear(&visit.events);
    visit_hold(pilot_buttons(&pilot, world(), &app_game(visit.app)->loaded.assets), 1);
}

// Nothing that the App writes as it closes is kept.
static void kill_and_start_again(void) {
    visit.saves.full = true;
    app_destroy(visit.app);
    visit.saves.full = false;
    visit_start();
}

static void resume(void) {
    visit_press(BUTTON_LEFT);
    visit_hold(BUTTON_SHOOT, 1);
    for (int steps = 0; !scene_is("play"); steps++) {
        assert_in_range(steps, 0, 20000);
        visit_hold(0, 1);
        if (steps == 3)
            visit_photograph("catching-up");
    }
    visit_hold(0, 60);
    assert_true(world()->pause_menu.open);
}

static int count_runs(void) {
    SaveNames runs = profile_list(&(Profile){.storage = &visit.saves.storage}, RUN_FOLDER, "");
    free(runs.names);
    return runs.count;
}

// It is checked, too.
static Replay newest_run(void) {
    SaveNames runs = profile_list(&(Profile){.storage = &visit.saves.storage}, RUN_FOLDER, "");
    assert_true(runs.count > 0);
    SaveName path = path_in(RUN_FOLDER, runs.names[runs.count - 1].text);
    free(runs.names);
    Replay replay;
    Error error;
    static Verdict verdict;
    assert_true(
        replay_read(&replay, buffer_bytes(memory_storage_find(&visit.saves, path.text)), &error));
    assert_true(replay_verify(&visit.archive, &replay, (VerifyObserver){0}, &verdict, &error));
    assert_true(verdict.in_sync);
    return replay;
}

static void stand_until_asked_to_try_again(void) {
    for (int frame = 0; !world()->game.game_over; frame++) {
        assert_in_range(frame, 0, 40000);
        events_clear(&visit.events);
        visit_hold(frame % 60 ? 0 : BUTTON_SHOOT, 1);
    }
    visit_hold(0, 60);
}

TEST(a_killed_run_goes_on_where_it_was_and_counts_nothing_twice) {
    visit_start();
    assert_false(visit_reads("Continue"));
    short_game_begin(0);
    while (!world()->spell.active)
        fly();
    int card = world()->spell.card.id;
    for (int i = 0; i < 100; i++)
        fly();
    uint32_t frame = world()->game.frame;
    kill_and_start_again();
    visit_photograph("title-continue");
    resume();
    visit_photograph("resumed");
    assert_in_range(world()->game.frame, frame - 300, frame);
    assert_int_equal(world()->spell.card.id, card);
    assert_int_equal(world()->card_counts.attempts[card], 1);
    visit_press(BUTTON_MENU);
    stand_until_asked_to_try_again();
    visit_press(BUTTON_SHOOT);
    visit_await("result");

    kill_and_start_again();
    assert_false(visit_reads("Continue"));
    const Score *score = visit_saved_score();
    const Ranking *ranking = &score->rankings[DIFFICULTY_NORMAL][SHOT_REIMU_YUKARI];
    assert_int_equal(score->statistics.total.plays, 1);
    assert_int_equal(score->cards[card].story.attempts[ALL_SHOTS], 1);
    assert_int_equal(ranking->count, 1);
    assert_true(ranking->entries[0].play_frames > frame);
    assert_int_equal(count_runs(), 1);
    Replay replay = newest_run();
    assert_int_equal(replay.info.score, ranking->entries[0].score);
    assert_int_equal(replay.run.resumes, 1);
    assert_true(run_notes_suit_original(&replay.run));
    assert_true(replay.kept.is_best);
    replay_free(&replay);
}

TEST(try_again_is_answered_no_by_a_kill_and_a_used_continue_is_counted_once) {
    visit_start();
    short_game_begin(0);
    stand_until_asked_to_try_again();
    visit_press(BUTTON_UP);
    visit_press(BUTTON_SHOOT);
    visit_hold(0, 90);
    kill_and_start_again();
    resume();
    assert_int_equal(world()->stats.continues, 1);
    assert_int_equal(visit_saved_score()->rankings[DIFFICULTY_NORMAL][SHOT_REIMU_YUKARI].count, 0);
    visit_press(BUTTON_MENU);
    stand_until_asked_to_try_again();
    kill_and_start_again();
    assert_false(visit_reads("Continue"));
    assert_int_equal(visit_saved_score()->statistics.total.continues, 1);
    assert_int_equal(visit_saved_score()->rankings[DIFFICULTY_NORMAL][SHOT_REIMU_YUKARI].count, 1);
    Replay replay = newest_run();
    replay_free(&replay);
}

TEST(a_run_cut_off_between_stages_and_in_its_ending_is_one_clear) {
    short_game_install((ShortGame){.lost_in = STAGE_COUNT});
    visit_start();
    short_game_begin(0);
    while (world()->game.outcome == OUTCOME_PLAYING)
        visit_hold(0, 1);
    kill_and_start_again();
    resume();
    assert_int_equal(world()->game.stage, STAGE_2);
    kill_and_start_again();
    resume();
    Buffer offer = {0};
    const Buffer *stored = memory_storage_find(&visit.saves, ".continue");
    buffer_append(&offer, stored->data, stored->size);
    visit_press(BUTTON_MENU);
    short_game_finish();
    kill_and_start_again();
    assert_false(visit_reads("Continue"));

    // As if withdrawing the offer had failed.
    memory_storage_put(&visit.saves, ".continue", buffer_bytes(&offer));
    buffer_free(&offer);
    kill_and_start_again();
    visit_tap_label("Continue");
    visit_await("title");
    assert_false(visit_reads("Continue"));
    assert_int_equal(visit_saved_score()->statistics.total.clears, 1);
    assert_int_equal(visit_saved_score()->statistics.total.plays, 1);
    Replay replay = newest_run();
    assert_true(replay.notes.cleared && run_notes_suit_original(&replay.run));
    assert_int_equal(replay.run.resumes, 2);
    replay_free(&replay);
}

TEST(leaving_loses_no_frame_and_a_new_game_or_a_quit_ends_the_offer) {
    visit_start();
    short_game_begin(0);
    uint32_t frame = world()->game.frame;
    app_destroy(visit.app);
    visit_start();
    resume();
    assert_int_equal(world()->game.frame, frame);

    visit_press(BUTTON_MENU);
    app_order(visit.app, ORDER_INTERRUPT, 0);
    frame = world()->game.frame;
    kill_and_start_again();
    Replay replay = newest_run();
    assert_int_equal(replay.run.last_frame, frame);
    replay_free(&replay);

    assert_true(visit_reads("Continue"));
    short_game_begin(0);
    assert_true(world()->game.frame < frame);
    visit_quit_game();
    assert_false(visit_reads("Continue"));
    assert_int_equal(count_runs(), 2);
}

TEST(a_run_that_goes_on_with_assistance_is_no_longer_offered) {
    visit_start();
    short_game_begin(0);
    visit_press(BUTTON_MENU);
    visit_command(COMMAND_ASSIST, 1);
    visit_tap_label(string_in(STRING_PRACTICE_ASSIST, visit.language));
    visit_hold(BUTTON_LEFT, 300);
    assert_false(app_remote_status(visit.app)->run_at_stake);
    kill_and_start_again();
    assert_false(visit_reads("Continue"));
    Replay replay = newest_run();
    assert_false(replay.run.training);
    replay_free(&replay);
}

TEST(a_damaged_run_is_refused_once_with_the_cause) {
    memory_storage_put(&visit.saves, ".continue", text_bytes("continue 1 a.rpy"));
    memory_storage_put(&visit.saves, "run/a.rpy", text_bytes("T8RP"));
    visit_start();
    visit_tap_label("Continue");
    visit_await("title");
    Error notice;
    assert_true(app_take_notice(visit.app, &notice));
    assert_non_null(strstr(notice.message, "cannot be continued"));
    assert_false(visit_reads("Continue"));
    assert_int_equal(count_runs(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        VISIT_TEST(a_killed_run_goes_on_where_it_was_and_counts_nothing_twice),
        VISIT_TEST(try_again_is_answered_no_by_a_kill_and_a_used_continue_is_counted_once),
        SHORT_GAME_TEST(a_run_cut_off_between_stages_and_in_its_ending_is_one_clear),
        VISIT_TEST(leaving_loses_no_frame_and_a_new_game_or_a_quit_ends_the_offer),
        VISIT_TEST(a_run_that_goes_on_with_assistance_is_no_longer_offered),
        VISIT_TEST(a_damaged_run_is_refused_once_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
