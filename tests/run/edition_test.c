// Which edition's scripts a game, a replay and a taken-over replay are played with.
#include "disk/game_files.h"
#include "formats/game_info.h"
#include "run/history/reel.h"
#include "support/game.h"

static GameData data;
static Replay replay;
static Events events;
static Error error;

static int set_up(void **state) {
    (void)state;
    assert_true(game_data_open(&data, PROJECT_ROOT "/build/freegame", &error));
    return !replay_file_read(&replay, PROJECT_ROOT "/tests/data/free-game/edition1/extra.rpy",
                             &error);
}

static int tear_down(void **state) {
    (void)state;
    replay_free(&replay);
    game_data_close(&data);
    return 0;
}

static Run *start_replay(const Replay *played) {
    return run_start_replay(&data.archive, played, NULL, (Outputs){&events, NULL}, &error);
}

static Run *start_extra(GameMode mode) {
    return run_start_game(&data.archive,
                          &(GameSetup){.start = {.mode = mode, .stage = STAGE_EXTRA}},
                          (Outputs){&events, NULL}, &error);
}

TEST(the_theatre_and_a_take_over_stay_in_the_replays_edition) {
    enum { PAST_THE_SHARED_WAVES = 1500 };
    Run *run = start_replay(&replay);
    Run *straight = start_replay(&replay);
    Reel *reel = reel_create(run, &error);
    assert_true(reel_index(reel, PAST_THE_SHARED_WAVES + 1, &error));
    assert_true(reel_seek(reel, PAST_THE_SHARED_WAVES, &error));
    reel_destroy(reel);
    for (int frame = 0; frame < PAST_THE_SHARED_WAVES; frame++) {
        events_clear(&events);
        run_step(straight, 0, &events);
    }
    assert_true(worlds_equal(&run->world, &straight->world));

    run_take_over(run);
    Run *retry = start_extra(run->world.game.mode);
    assert_string_equal(run->loaded.assets.ecl_name, "ecldata8.ed1.ecl");
    assert_string_equal(retry->loaded.assets.ecl_name, "ecldata8.ecl");

    // A saved state brings its own scripts back.
    assert_true(run_restore(retry, &run->world, &error));
    assert_string_equal(retry->loaded.assets.ecl_name, "ecldata8.ed1.ecl");
    run_destroy(retry);
    run_destroy(straight);
    run_destroy(run);
}

TEST(a_replay_of_a_later_edition_is_refused) {
    Replay later = replay;
    memcpy(later.info.edition_tag, "edition", sizeof later.info.edition_tag);
    later.info.edition = MOST_EDITIONS;
    assert_null(start_replay(&later));
    assert_non_null(strstr(error.message, "recorded on edition 99"));
}

static int edition_in(const char *text) {
    GameInfo info;
    Bytes bytes = {(const uint8_t *)text, strlen(text)};
    return game_info_read(bytes, &info, &error) ? info.edition : -1;
}

TEST(an_edition_is_a_small_whole_number) {
#define NAMED_GAME "version = 1\r\nprofile = test\r\n"
    assert_int_equal(edition_in(NAMED_GAME), NO_EDITION);
    assert_int_equal(edition_in(NAMED_GAME "edition=3 \r\n"), 3);
    assert_int_equal(edition_in(NAMED_GAME "edition = 0"), -1);
    assert_int_equal(edition_in(NAMED_GAME "edition = 258"), -1);
    assert_int_equal(edition_in(NAMED_GAME "edition = 2b"), -1);
    assert_non_null(strstr(error.message, "whole number from 1 to 99"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_theatre_and_a_take_over_stay_in_the_replays_edition),
        cmocka_unit_test(a_replay_of_a_later_edition_is_refused),
        cmocka_unit_test(an_edition_is_a_small_whole_number),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
