#include "scenes/game/slowdown.h"
#include "support/test.h"

static void play(Slowdown *slowdown, double start, int rate, int seconds) {
    for (int frame = 0; frame <= rate * seconds; frame++)
        slowdown_note_frame(slowdown, start + (double)frame / rate);
    slowdown_note_rest(slowdown);
}

TEST(rests_are_no_slowdown) {
    Slowdown slowdown = {0};
    assert_same_float(slowdown_percent(&slowdown), 0.0F);
    play(&slowdown, 1, 60, 10);
    play(&slowdown, 500, 60, 10);
    assert_same_float(slowdown_percent(&slowdown), 0.0F);
}

TEST(slowdown_follows_the_originals_scale) {
    const int rates[][2] = {{56, 0}, {50, 40}, {40, 80}, {20, 100}};
    for (int i = 0; i < 4; i++) {
        Slowdown slowdown = {0};
        play(&slowdown, 1, rates[i][0], 10);
        assert_float_equal(slowdown_percent(&slowdown), rates[i][1], 0.01);
    }
    Slowdown mixed = {0};
    play(&mixed, 1, 64, 30);
    play(&mixed, 100, 16, 10);
    assert_float_equal(slowdown_percent(&mixed), 25, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rests_are_no_slowdown),
        cmocka_unit_test(slowdown_follows_the_originals_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
