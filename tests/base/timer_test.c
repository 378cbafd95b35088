#include "support/test.h"

#include "base/buttons.h"
#include "base/slot_set.h"
#include "base/timer.h"

TEST(slow_motion_counts_fractions) {
    Tempo half = {.speed = 0.5F};
    Timer timer;
    timer_set(&timer, 3);
    timer_tick(&timer, &half);
    assert_false(timer_advanced(&timer));
    assert_same_float(timer_value(&timer), 3.5F);
    timer_tick(&timer, &half);
    assert_true(timer_just_reached(&timer, 4));
    timer_decrement(&timer, &half);
    assert_same_float(timer_value(&timer), 3.5F);
    timer_add(&timer, &half, 5);
    assert_same_float(timer_value(&timer), 6.0F);
    timer_add(&timer, &half, -4);
    assert_same_float(timer_value(&timer), 4.0F);
    timer_subtract(&timer, &half, -2);
    assert_same_float(timer_value(&timer), 5.0F);
}

TEST(overstepping_doubles_decrements_but_not_ticks) {
    Tempo tempo = {.speed = 1.0F, .overstep = true};
    Timer timer = {.current = 10};
    timer_decrement(&timer, &tempo);
    assert_int_equal(timer.current, 8);
    timer_tick(&timer, &tempo);
    timer_add(&timer, &tempo, 1);
    assert_int_equal(timer.current, 11);
}

TEST(a_speed_from_a_division_by_zero_does_not_hang) {
    Tempo tempo = {.speed = -1e30F};
    Timer timer = {0};
    timer_add(&timer, &tempo, 1);
    timer_subtract(&timer, &tempo, 1);
    assert_int_equal(timer.current, 0);
}

TEST(a_held_key_repeats_on_its_33rd_frame_and_then_every_8th) {
    Input input = {0};
    input_advance(&input, BUTTON_UP);
    assert_true(input_pressed(&input, BUTTON_UP));
    for (int frame = 1; frame < 80; frame++) {
        input_advance(&input, BUTTON_UP);
        assert_int_equal(input_repeated(&input, BUTTON_UP), frame >= 33 && frame % 8 == 1);
    }
}

TEST(slot_sets_find_used_and_free_slots_across_words) {
    uint64_t set[SLOT_SET_WORDS(130)] = {UINT64_MAX};
    slot_set_add(set, 129);
    assert_int_equal(slot_set_next(set, 130, 64), 129);
    assert_int_equal(slot_set_next_free(set, 130, 0), 64);
    assert_int_equal(slot_set_next_free(set, 130, 129), 130);
    assert_int_equal(slot_set_count(set, 130), 65);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slow_motion_counts_fractions),
        cmocka_unit_test(overstepping_doubles_decrements_but_not_ticks),
        cmocka_unit_test(a_speed_from_a_division_by_zero_does_not_hang),
        cmocka_unit_test(a_held_key_repeats_on_its_33rd_frame_and_then_every_8th),
        cmocka_unit_test(slot_sets_find_used_and_free_slots_across_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
