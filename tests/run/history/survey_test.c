#include "disk/game_files.h"
#include "run/history/survey.h"
#include "support/game.h"

static RunState start;

static void expect_phases(const Archive *archive, StageId stage) {
    GameSetup setup = {.start.mode = test_mode(SHOT_REIMU_YUKARI)};
    setup.start.stage = stage;
    if (stage == STAGE_EXTRA)
        setup.start.mode.difficulty = DIFFICULTY_EXTRA;
    Error error;
    Survey *survey = survey_create(archive, &setup, &error);
    assert_non_null(survey);
    survey_advance(survey, INT32_MAX);
    StartValues values = {0};
    start_values_set(&values, START_LIVES, 1);
    start_values_set(&values, START_BOMBS, 5);
    start_values_set(&values, START_POWER, 64);
    start_values_set(&values, START_GAUGE, -30000);
    int cards = 0;
    for (int i = 0; i < survey->count; i++) {
        survey_start_at(survey, i, &values, &start);
        assert_int_equal(boss_phase_of(&start.world), survey->points[i].phase);
        cards += boss_phase_is_card(survey->points[i].phase);
        const Stats *stats = &start.world.stats;
        assert_true(stats->lives == 1 && stats->bombs == 5 && stats->power == 64);
        assert_true(stats->gauge == -10000 && stats->score == 0 && stats->deaths == 0);
        assert_true(i == 0 || player_in_play(&start.world.player));
    }
    assert_in_range(cards, 3, survey->count - 2);
    survey_destroy(survey);
}

TEST(each_boss_phase_can_be_started_with_a_chosen_stock) {
    GameData data;
    Error error;
    assert_true(game_data_open(&data, PROJECT_ROOT "/build/freegame", &error));
    expect_phases(&data.archive, STAGE_1);
    expect_phases(&data.archive, STAGE_6B);
    expect_phases(&data.archive, STAGE_EXTRA);
    game_data_close(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_boss_phase_can_be_started_with_a_chosen_stock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
