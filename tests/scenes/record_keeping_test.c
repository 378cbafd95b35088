// What is on disk at each moment of a game, as a closed tab would leave it.
#include "run/autoplay/pilot.h"
#include "run/run.h"
#include "scenes/results/short_game.h"

static const World *world(void) {
    return &app_game(visit.app)->world;
}

static const Ranking *saved_ranking(void) {
    return &visit_saved_score()->rankings[DIFFICULTY_NORMAL][SHOT_REIMU_YUKARI];
}

static void play_to_first_card(void) {
    static Pilot pilot;
    while (!world()->spell.active) {
        events_clear(&visit.events);
        visit_hold(pilot_buttons(&pilot, world(), &app_game(visit.app)->loaded.assets), 1);
    }
}

static void stand_until_asked_to_try_again(void) {
    for (int frame = 0; !world()->game.game_over; frame++) {
        assert_in_range(frame, 0, 40000);
        events_clear(&visit.events);
        visit_hold(frame % 60 ? 0 : BUTTON_SHOOT, 1);
    }
}

static void lose(void) {
    visit_start();
    assert_false(app_remote_status(visit.app)->run_at_stake);
    short_game_begin(0);
    assert_true(app_remote_status(visit.app)->run_at_stake);
    play_to_first_card();
    int card = world()->spell.card.id;
    assert_int_equal(visit_saved_score()->cards[card].story.attempts[ALL_SHOTS], 1);
    stand_until_asked_to_try_again();
    visit_hold(0, 60);
    assert_int_equal(saved_ranking()->entries[0].score, stats_final_score(&world()->stats));
}

TEST(a_card_and_a_lost_games_score_are_saved_at_once_and_entered_once) {
    lose();
    visit_press(BUTTON_SHOOT);
    visit_await("result");
    assert_int_equal(saved_ranking()->count, 1);
    assert_true(app_remote_status(visit.app)->run_at_stake);
}

TEST(what_the_frame_after_no_earns_is_in_the_ranking) {
    lose();
    uint32_t asked_at = world()->stats.score;
    // As a shot that is still in flight would, on the one frame that follows the answer.
    stats_add_score((Stats *)&world()->stats, 100);
    visit_press(BUTTON_SHOOT);
    visit_await("result");
    assert_int_equal(saved_ranking()->count, 1);
    assert_int_equal(saved_ranking()->entries[0].score, asked_at + 10);
}

static void start_again(void) {
    app_destroy(visit.app);
    visit.app = NULL;
    visit_start();
}

TEST(a_backup_from_during_the_question_does_not_double_the_named_score) {
    lose();
    Buffer stale = {0};
    const Buffer *latest = memory_storage_find(&visit.saves, "backup/score_latest.dat");
    buffer_append(&stale, latest->data, latest->size);
    visit_press(BUTTON_SHOOT);
    visit_await("result");
    visit_hold(0, 90);
    visit_press(BUTTON_SHOOT);
    visit_press(BUTTON_MENU);
    HighScore named = saved_ranking()->entries[0];
    assert_int_not_equal(named.name[0], ' ');
    memory_storage_put(&visit.saves, "backup/score_1.260101.bak", buffer_bytes(&stale));
    buffer_free(&stale);
    start_again();
    assert_int_equal(saved_ranking()->count, 1);
    assert_string_equal(saved_ranking()->entries[0].name, named.name);
}

TEST(a_continue_gives_that_score_up_for_good_and_the_one_it_pushed_out_returns) {
    Ranking *full = &visit.score.rankings[DIFFICULTY_NORMAL][SHOT_REIMU_YUKARI];
    for (uint32_t i = 1; i <= RANKING_LENGTH; i++)
        ranking_insert(full, &(HighScore){.score = i, .difficulty = DIFFICULTY_NORMAL});
    lose();
    assert_int_equal(saved_ranking()->entries[RANKING_LENGTH - 1].score, 2);
    visit_press(BUTTON_UP);
    visit_press(BUTTON_SHOOT);
    visit_hold(0, 90);
    assert_int_equal(world()->stats.continues, 1);
    start_again();
    assert_int_equal(saved_ranking()->entries[0].score, RANKING_LENGTH);
    assert_int_equal(saved_ranking()->entries[RANKING_LENGTH - 1].score, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        VISIT_TEST(a_card_and_a_lost_games_score_are_saved_at_once_and_entered_once),
        VISIT_TEST(what_the_frame_after_no_earns_is_in_the_ranking),
        VISIT_TEST(a_backup_from_during_the_question_does_not_double_the_named_score),
        VISIT_TEST(a_continue_gives_that_score_up_for_good_and_the_one_it_pushed_out_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
