#include "support/game.h"

#include "formats/sound_table.h"
#include "sim/flow/stage_start.h"

static TestGame *start(GameMode mode) {
    TestGame *game = test_game_start(EMPTY_SCENARIO, mode, STAGE_1);
    test_game_play(game, 0, 5);
    return game;
}

static void open_pause(TestGame *game) {
    test_game_play(game, BUTTON_MENU, 1);
    assert_true(test_game_heard(game, SOUND_PAUSE));
    assert_int_equal(game->events.music[0].action, MUSIC_PAUSE);
    test_game_play(game, 0, 5);
}

static void confirm_and_wait(TestGame *game, int frames) {
    test_game_play(game, BUTTON_SHOOT, 1);
    test_game_play(game, 0, frames);
}

TEST(a_pause_draws_no_random_numbers_and_uses_no_input) {
    TestGame *game = start(test_mode(SHOT_REIMU));
    Rng rng = game->world->rng;
    open_pause(game);
    confirm_and_wait(game, 19);
    assert_int_equal(game->world->game.inputs, 5);
    assert_int_equal(game->world->rng.state, rng.state);
    test_game_play(game, 0, 1);
    assert_int_equal(game->world->game.inputs, 6);
    assert_int_equal(game->events.music[0].action, MUSIC_RESUME);
    test_game_end(game);
}

TEST(quitting_asks_first_and_defaults_to_no) {
    TestGame *game = start(test_mode(SHOT_REIMU));
    open_pause(game);
    test_game_press(game, BUTTON_DOWN);
    confirm_and_wait(game, 5);
    confirm_and_wait(game, 30);
    assert_int_equal(game->world->pause_menu.phase, PAUSE_CHOOSING);
    confirm_and_wait(game, 5);
    test_game_press(game, BUTTON_UP);
    confirm_and_wait(game, 20);
    assert_int_equal(game->world->game.outcome, OUTCOME_QUIT);
    test_game_end(game);
}

TEST(a_shortcut_that_would_end_a_run_asks_and_defaults_to_no) {
    static const Buttons SHORTCUTS[] = {BUTTON_QUIT, BUTTON_RETRY};
    for (int i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        TestGame *game = start(test_mode(SHOT_REIMU));
        open_pause(game);
        test_game_play(game, SHORTCUTS[i], 100);
        assert_int_equal(game->world->pause_menu.phase, PAUSE_ASKING);
        confirm_and_wait(game, 30);
        assert_int_equal(game->world->pause_menu.phase, PAUSE_CHOOSING);
        test_game_press(game, SHORTCUTS[1 - i]);
        test_game_play(game, SHORTCUTS[i], 100);
        assert_int_equal(game->world->game.outcome, OUTCOME_PLAYING);
        test_game_end(game);
    }
}

TEST(retry_restarts_the_game_or_in_practice_the_stage) {
    for (int practice = 0; practice < 2; practice++) {
        GameMode mode = test_mode(SHOT_REIMU);
        mode.practice = practice;
        TestGame *game = start(mode);
        game->world->stats.score = 1234;
        open_pause(game);
        test_game_press(game, BUTTON_UP);
        assert_int_equal(game->world->pause_menu.choice, PAUSE_RETRY);
        if (!practice)
            test_game_press(game, BUTTON_RETRY);
        test_game_play(game, BUTTON_RETRY, 21);
        assert_int_equal(game->world->game.outcome,
                         practice ? OUTCOME_RETRY_STAGE : OUTCOME_RETRY_GAME);
        assert_int_equal(run_goes_on(game->run), practice);
        if (practice) {
            Error error;
            assert_true(run_go_on(game->run, &game->events, &error));
            assert_int_equal(game->world->stats.score, 0);
            assert_true(game->world->hud.clear.tiles_running);
        }
        test_game_end(game);
    }
}

static TestGame *lose(int clock) {
    TestGame *game = start(test_mode(SHOT_REIMU));
    game->world->stats.clock = (int8_t)clock;
    game->world->stats.lives = 0;
    game->world->stats.score = 500000;
    game->world->stats.point_items = 120;
    game->world->game.game_over = true;
    test_game_play(game, 0, 31);
    return game;
}

TEST(a_continue_costs_half_an_hour_and_the_score) {
    TestGame *game = lose(10);
    const Stats *stats = &game->world->stats;
    uint32_t draws = game->world->rng.draws;
    test_game_press(game, BUTTON_UP);
    confirm_and_wait(game, 90);
    assert_false(game->world->game.game_over);
    assert_int_equal(game->events.records[0].kind, RECORD_CONTINUED);
    assert_int_equal(stats->clock, 11);
    assert_int_equal(stats->score, 1);
    assert_int_equal(stats->lives, 2);
    assert_int_equal(stats->point_items, 0);
    assert_int_equal(game->world->rng.draws, draws + 8);
    assert_false(recording_can_be_saved(game->world));
    test_game_end(game);
}

TEST(declining_plays_one_more_frame) {
    TestGame *game = lose(0);
    confirm_and_wait(game, 40);
    assert_int_equal(game->world->game.outcome, OUTCOME_GAME_OVER);
    assert_int_equal(game->world->game.frame, 6);
    test_game_end(game);
}

TEST(there_is_no_continue_after_half_past_four) {
    TestGame *game = lose(11);
    assert_int_equal(game->world->game.outcome, OUTCOME_NIGHT_OVER);
    test_game_end(game);
}

TEST(spell_practice_offers_a_retry_and_keeps_its_music) {
    TestGame *game = start(test_mode(SHOT_REIMU));
    game->world->game.mode.practice = true;
    game->world->game.mode.practice_card = 2;
    game->world->game.game_over = true;
    test_game_play(game, 0, 1);
    assert_int_equal(game->events.music[0].action, MUSIC_DIP);
    test_game_play(game, 0, 4);
    test_game_play(game, BUTTON_SHOOT, 1);
    assert_int_equal(game->world->game.outcome, OUTCOME_RETRY_STAGE);
    assert_int_equal(game->events.music[1].action, MUSIC_UNDIP);
    test_game_end(game);
}

TEST(slow_mode_drops_frames_by_the_number_of_bullets) {
    static const int PLAYED_OF_60[][2] = {{127, 60}, {128, 48}, {224, 45}, {320, 40}};
    GameMode mode = test_mode(SHOT_REIMU);
    mode.slow_mode = true;
    for (int i = 0; i < COUNT_OF(PLAYED_OF_60); i++) {
        TestGame *game = start(mode);
        for (int frame = 0; frame < 60; frame++) {
            game->world->bullets.counted = PLAYED_OF_60[i][0];
            test_game_play(game, 0, 1);
        }
        assert_int_equal(game->world->game.frame, 5 + PLAYED_OF_60[i][1]);
        test_game_end(game);
    }
}

TEST(routes_follow_the_team_the_choice_and_the_clock) {
    static World world;
    world.game = (Game){.mode = test_mode(SHOT_ALICE), .stage = STAGE_3};
    assert_int_equal(stage_after(&world), STAGE_4A);
    world.game.mode.shot = SHOT_YUYUKO;
    assert_int_equal(stage_after(&world), STAGE_4B);
    for (world.game.stage = STAGE_4A; world.game.stage <= STAGE_4B; world.game.stage++)
        assert_int_equal(stage_after(&world), STAGE_5);
    assert_int_equal(stage_after(&world), STAGE_6A);
    world.game.final_b = true;
    assert_int_equal(stage_after(&world), STAGE_6B);
    world.stats.clock = MAX_CLOCK;
    assert_int_equal(stage_after(&world), STAGE_COUNT);
}

TEST(extends_come_at_the_listed_counts) {
    static const int CASES[][3] = {{DIFFICULTY_EASY, 4, 1100},
                                   {DIFFICULTY_HARD, 5, 9999},
                                   {DIFFICULTY_HARD, 7, 10999},
                                   {DIFFICULTY_EXTRA, 1, 666},
                                   {DIFFICULTY_EXTRA, 3, 99999}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Stats stats = {.extends = CASES[i][1]};
        stats_update_next_extend(&stats, (Difficulty)CASES[i][0]);
        assert_int_equal(stats.next_extend, CASES[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pause_draws_no_random_numbers_and_uses_no_input),
        cmocka_unit_test(quitting_asks_first_and_defaults_to_no),
        cmocka_unit_test(a_shortcut_that_would_end_a_run_asks_and_defaults_to_no),
        cmocka_unit_test(retry_restarts_the_game_or_in_practice_the_stage),
        cmocka_unit_test(a_continue_costs_half_an_hour_and_the_score),
        cmocka_unit_test(declining_plays_one_more_frame),
        cmocka_unit_test(there_is_no_continue_after_half_past_four),
        cmocka_unit_test(spell_practice_offers_a_retry_and_keeps_its_music),
        cmocka_unit_test(slow_mode_drops_frames_by_the_number_of_bullets),
        cmocka_unit_test(routes_follow_the_team_the_choice_and_the_clock),
        cmocka_unit_test(extends_come_at_the_listed_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
