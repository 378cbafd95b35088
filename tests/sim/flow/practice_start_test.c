#include "disk/game_files.h"
#include "support/game.h"

static GameData data;
static Events events;
static Error error;

static int open_game(void **state) {
    (void)state;
    return !game_data_open(&data, PROJECT_ROOT "/build/freegame", &error);
}

static int close_game(void **state) {
    (void)state;
    game_data_close(&data);
    return 0;
}

static Run *start(StageId stage, const StartValues *values) {
    GameSetup setup = {.start = {test_mode(SHOT_YOUMU), stage, 1, *values}};
    if (stage == STAGE_EXTRA)
        setup.start.mode.difficulty = DIFFICULTY_EXTRA;
    Run *run = run_start_game(&data.archive, &setup, (Outputs){&events, NULL}, &error);
    assert_non_null(run);
    return run;
}

static void play(Run *run, int frames) {
    for (int i = 0; i < frames; i++) {
        events_clear(&events);
        run_step(run, 0, &events);
    }
}

static void end_stage(Run *run, Outcome outcome) {
    run->world.game.outcome = outcome;
    assert_true(run_go_on(run, &events, &error));
}

TEST(each_value_is_set_within_its_range_and_draws_no_random_number) {
    static const int64_t NUMBERS[START_VALUE_COUNT] = {[START_LIVES] = 99,
                                                       [START_BOMBS] = -1,
                                                       [START_POWER] = 77,
                                                       [START_GAUGE] = -9000,
                                                       [START_SCORE] = 1234,
                                                       [START_GRAZE] = 56,
                                                       [START_POINT_ITEMS] = 250,
                                                       [START_STAGE_POINT_ITEMS] = 7,
                                                       [START_POINT_VALUE] = 345670,
                                                       [START_TIME] = 891,
                                                       [START_CLOCK] = 5,
                                                       [START_RANK] = 30,
                                                       [START_RANK_LOCK] = 1,
                                                       [START_FAMILIARS] = 40,
                                                       [START_TIMELINE_FRAME] = 600};
    StartValues values = {0};
    Run *plain = start(STAGE_2, &values);
    for (StartValue which = 0; which < START_VALUE_COUNT; which++)
        start_values_set(&values, which, NUMBERS[which]);
    Run *run = start(STAGE_2, &values);
    Stats *stats = &run->world.stats;
    assert_true(stats->lives == 8 && stats->bombs == 0 && stats->power == 77);
    assert_true(stats->gauge == -5000 && stats->score == 1234 && stats->shown_score == 1234);
    assert_true(stats->graze == 56 && stats->stage_graze == 56 && stats->point_value == 345670);
    assert_true(stats->point_items == 250 && stats->stage_point_items == 7);
    assert_true(stats->extends == 2 && stats->next_extend == 500);
    assert_true(stats->time == 891 && stats->clock == 5);
    assert_int_equal(run->world.enemies.timelines.slots[0].clock.current, 600);
    assert_int_equal(run->world.rng.state, plain->world.rng.state);

    stats_lower_rank(stats, 1600);
    assert_int_equal(stats->rank, 30);
    stats_raise_rank(stats, 1600);
    assert_int_equal(stats->rank, 30);

    while (!enemy_is_alive(&run->world.enemies, 0))
        play(run, 1);
    assert_in_range(run->world.enemies.slots[0].familiar_tally, 40, 50);
    assert_true(recording_can_be_saved(&plain->world));
    assert_false(recording_can_be_saved(&run->world));
    run_destroy(plain);
    run_destroy(run);
}

TEST(the_power_holds_against_extras_script_on_every_try) {
    StartValues values = {0};
    start_values_set(&values, START_POWER, 24);
    Run *run = start(STAGE_EXTRA, &values);
    for (int try = 0; try < 2; try++) {
        play(run, 10);
        assert_int_equal(run->world.stats.power, 24);
        end_stage(run, OUTCOME_RETRY_STAGE);
    }
    run_destroy(run);

    values.scripts_overrule_power = true;
    run = start(STAGE_EXTRA, &values);
    play(run, 10);
    assert_int_equal(run->world.stats.power, MAX_POWER);
    run_destroy(run);
}

TEST(the_next_stage_carries_on_from_the_first) {
    StartValues values = {0};
    start_values_set(&values, START_LIVES, 6);
    start_values_set(&values, START_TIMELINE_FRAME, 600);
    Run *run = start(STAGE_1, &values);
    run->world.stats.lives--;
    end_stage(run, OUTCOME_STAGE_CLEARED);
    assert_int_equal(run->world.stats.lives, 5);
    assert_int_equal(run->world.enemies.timelines.slots[0].clock.current, 0);
    assert_false(recording_can_be_saved(&run->world));
    run_destroy(run);
}

static Run *start_after(uint32_t lead_in, const StartValues *values) {
    GameSetup setup = {.start = {test_mode(SHOT_YOUMU), STAGE_1, 1, *values}};
    setup.start.lead_in = lead_in;
    Run *run = run_start_game(&data.archive, &setup, (Outputs){&events, NULL}, &error);
    assert_non_null(run);
    return run;
}

static const Enemy *boss_of(Run *run) {
    return enemy_at(&run->world.enemies, run->world.enemies.bosses[0]);
}

TEST(the_boss_that_is_there_after_a_lead_in_has_the_chosen_familiars) {
    enum { LONGEST_WAIT = 20000 };
    StartValues values = {0};
    Run *scout = start_after(LONGEST_WAIT, &values);
    int frames = 0;
    for (; !boss_of(scout); frames++) {
        assert_in_range(frames, 0, LONGEST_WAIT);
        play(scout, 1);
    }
    run_destroy(scout);

    start_values_set(&values, START_FAMILIARS, 40);
    Run *run = start_after((uint32_t)frames, &values);
    play(run, frames + 1);
    assert_int_equal(boss_of(run)->familiar_tally, 40);
    run_destroy(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_value_is_set_within_its_range_and_draws_no_random_number),
        cmocka_unit_test(the_power_holds_against_extras_script_on_every_try),
        cmocka_unit_test(the_boss_that_is_there_after_a_lead_in_has_the_chosen_familiars),
        cmocka_unit_test(the_next_stage_carries_on_from_the_first),
    };
    return cmocka_run_group_tests(tests, open_game, close_game);
}
