#include "training/section_finder.h"

#include "checks/verify.h"
#include "disk/game_files.h"
#include "support/game.h"

static RunState start;

// From the section's start to its end, with a player who cannot be hurt.
static void play_through(SectionFinder *finder, Run *run, const Section *section) {
    StartValues values = {0};
    Events events = {0};
    Error error;
    start_values_set(&values, START_INVINCIBLE, 1);
    start_values_set(&values, START_LIVES, 1);
    start_values_set(&values, START_SEED, section->frame);
    const Run *led_in = section_finder_seek(finder, section->dialogue_frame);
    run_state_hand_over(&start, led_in, &led_in->world, &values);
    assert_true(run_load_state(run, &start, &error));
    assert_true(run->world.stats.lives == 1 && run->world.stats.score == 0);
    int frames_in_phase = 0;
    for (SectionProgress progress = SECTION_AHEAD; progress != SECTION_OVER;) {
        events_clear(&events);
        run_step(run, run->world.game.frame % 20 ? BUTTON_SHOOT : 0, &events);
        progress = section_progress(section, &run->world, progress);
        frames_in_phase += progress == SECTION_UNDER_WAY;
    }
    assert_true(frames_in_phase > 100);
}

static void assert_verifies(const Archive *archive, const Run *run) {
    static Verdict verdict;
    ReplayLabel label = {.name = "", .time = "2026/03/04 05:06:07", .config = config_default()};
    Buffer file = {0};
    Replay replay;
    Error error;
    recording_write(&run->recording, &run->world, &label, &file);
    assert_true(replay_read(&replay, buffer_bytes(&file), &error));
    assert_true(replay_verify(archive, &replay, (VerifyObserver){0}, &verdict, &error));
    assert_true(verdict.in_sync);
    replay_free(&replay);
    buffer_free(&file);
}

TEST(each_section_can_be_played_in_any_order_and_its_attempt_verifies) {
    GameData data;
    Error error;
    Events events = {0};
    assert_true(game_data_open(&data, PROJECT_ROOT "/build/freegame", &error));
    GameSetup setup = {.start = {.mode = test_mode(SHOT_MARISA_ALICE), .stage = STAGE_1}};
    SectionFinder *finder = section_finder_create(&data.archive, &setup, &error);
    Run *run = run_start_game(&data.archive, &setup, (Outputs){&events, NULL}, &error);
    section_finder_advance(finder, INT32_MAX);
    assert_true(finder->count > 8);
    for (int i = finder->count - 1; i >= 0; i--) {
        play_through(finder, run, &finder->sections[i]);
        if (i % 4 == 0)
            assert_verifies(&data.archive, run);
    }
    run_state_free(&start);
    run_destroy(run);
    section_finder_destroy(finder);
    game_data_close(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_section_can_be_played_in_any_order_and_its_attempt_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
