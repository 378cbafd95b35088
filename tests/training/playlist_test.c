#include "training/playlist.h"

#include "support/test.h"

static const DrillStart STARTS[] = {{.number = 0}, {.number = 1}, {.number = 2}};

static int take(Playlist *playlist) {
    int number = playlist_coming(playlist)->number;
    playlist_advance(playlist);
    return number;
}

TEST(starts_come_in_turn_and_a_dropped_one_never_again) {
    Playlist playlist;
    playlist_open(&playlist, STARTS, 3, false, 1);
    for (int i = 0; i < 5; i++)
        assert_int_equal(take(&playlist), i % 3);
    playlist_drop_coming(&playlist);
    for (int i = 0; i < 4; i++)
        assert_int_equal(take(&playlist), i % 2);
    playlist_free(&playlist);
}

TEST(at_random_each_comes_once_in_a_round_and_never_twice_running) {
    Playlist playlist;
    playlist_open(&playlist, STARTS, 3, true, 1);
    int openers = 0;
    for (int round = 0, last = -1; round < 50; round++) {
        int seen = 0;
        for (int i = 0; i < 3; i++) {
            int number = take(&playlist);
            assert_int_not_equal(number, last);
            seen |= 1 << (last = number);
            openers |= i == 0 ? seen : 0;
        }
        assert_int_equal(seen, 7);
    }
    assert_int_equal(openers, 7);
    playlist_free(&playlist);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts_come_in_turn_and_a_dropped_one_never_again),
        cmocka_unit_test(at_random_each_comes_once_in_a_round_and_never_twice_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
