// Calculation, jumps, calls, interrupts and threads.
#include "support/arena.h"

TEST(integer_division_truncates_towards_zero) {
    EclLocals *locals = arena_locals(arena_play("sub { iset_div $i0, -7, 2; iset_mod $i1, -7, 2\n"
                                                "$i2 = 0x7fffffff; inc $i2 }"));
    assert_int_equal(locals->ints[0], -3);
    assert_int_equal(locals->ints[1], -1);
    assert_int_equal(locals->ints[2], INT32_MIN);
}

TEST(nothing_happens_in_the_four_empty_instructions) {
    Enemy *enemy = arena_play("sub { nop; note 1; nop_84; nop_85; $i0 = 1 }");
    assert_int_equal(arena_locals(enemy)->ints[0], 1);
    assert_int_equal(arena.world->rng.draws, 0);
    assert_no_fault();
}

TEST(a_literal_loop_counter_is_shared_by_all_enemies) {
    Enemy *first = arena_play("sub { again: inc $i0; loop again, counter = 3 }");
    assert_int_equal(arena_locals(first)->ints[0], 3);
    assert_int_equal(arena_locals(arena_spawn(0))->ints[0], 1);
}

TEST(a_literal_float_destination_keeps_its_sum) {
    Enemy *enemy = arena_play("sub { fadd 1.5, 2.0; fadd $random, 1.0 }");
    assert_int_equal(arena.enemies->ecl.patch_count, 2);
    uint32_t operand = ecl_sub_offset(&arena.sim->assets->ecl, 0) + ECL_INSTRUCTION_HEADER_SIZE;
    arena_spawn(0);
    assert_same_float(ecl_patch_find(&arena.enemies->ecl, operand)->f, 5.5F);
    assert_true(enemy_is_alive(arena.enemies, enemy->slot));
}

TEST(not_a_number_is_unequal_and_nothing_else) {
    Enemy *enemy = arena_play("sub { fset_div $f0, 0.0, 0.0\n"
                              "fjump_le $f0, 0.0, wrong; fjump_ge $f0, 0.0, wrong\n"
                              "fjump_ne $f0, $f0, right\n"
                              "wrong: $i0 = 1\n"
                              "right: inc $i1 }");
    assert_int_equal(arena_locals(enemy)->ints[0], 0);
    assert_int_equal(arena_locals(enemy)->ints[1], 1);
}

TEST(a_wait_holds_the_clock) {
    EclLocals *locals = arena_locals(arena_play("sub { wait 3; $i0 = 1; +2: $i0 = 2 }"));
    arena_run(2);
    assert_int_equal(locals->ints[0], 0);
    arena_run(1);
    assert_int_equal(locals->ints[0], 1);
    arena_run(2);
    assert_int_equal(locals->ints[0], 2);
}

TEST(a_script_that_gets_past_an_instruction_waits_for_ever) {
    EclLocals *locals = arena_locals(arena_play("sub { skip_time 5; +4: $i0 = 1; +4: $i0 = 2 }"));
    arena_run(20);
    assert_int_equal(locals->ints[0], 0);
    assert_no_fault();
}

TEST(some_variables_exist_in_one_type_only) {
    EclLocals *locals =
        arena_locals(arena_play("sub { iset $i0, $random_angle; iset $i1, $glide_x\n"
                                "fset $f0, $card_time; fset $f1, $time_goal_met }"));
    assert_int_equal(locals->ints[0], 10082);
    assert_int_equal(locals->ints[1], 10079);
    assert_same_float(locals->floats[0], 10100.0F);
    assert_same_float(locals->floats[1], 10098.0F);
    assert_int_equal(arena.world->rng.draws, 0);
}

TEST(setting_the_difficulty_leaves_the_masks_alone) {
    Enemy *enemy = arena_play("sub { $difficulty = 3; [N] $i0 = 1; [L] $i1 = 1 }");
    assert_int_equal(arena.world->game.mode.difficulty, DIFFICULTY_LUNATIC);
    assert_int_equal(arena_locals(enemy)->ints[0], 1);
    assert_int_equal(arena_locals(enemy)->ints[1], 0);
}

TEST(values_that_nothing_reads_are_stored) {
    Enemy *enemy = arena_play("sub { +1: set_unused_value 7; set_phase_life 9 }");
    arena_run(1);
    assert_int_equal(arena.enemies->ecl.unused_value, 7);
    assert_int_equal(enemy->phase_life, 9);
    assert_int_equal(enemy->life, 1000);
}

TEST(a_return_brings_back_variables_and_interpolations) {
    Enemy *enemy = arena_play("sub { interpolate $enemy_f0, 4, 0, 0, 0, 8, 0, 0\n"
                              "$i0 = 1; $pass_i2 = 5; +1: call inner; $enemy_i1 = $i0 }\n"
                              "sub inner { $i0 = 2; $enemy_i0 = $arg_i2; +2: return }");
    arena_run(2);
    assert_same_float(enemy->script.floats[0], 6.0F);
    arena_run(1);
    assert_same_float(enemy->script.floats[0], 4.0F);
    assert_int_equal(enemy->script.ints[0], 5);
    assert_int_equal(enemy->script.ints[1], 1);
}

TEST(calls_deeper_than_fifteen_return_too_far) {
    // Calls 16 to 20 are all saved on the last level, so only 15 returns find a caller.
    Enemy *enemy = arena_play("sub { call dive; $enemy_i2 = 1 }\n"
                              "sub dive { inc $enemy_i0; ijump_ge $enemy_i0, 20, back; call dive\n"
                              "back: inc $enemy_i1; return }");
    assert_int_equal(enemy->script.ints[0], 20);
    assert_int_equal(enemy->script.ints[1], 15);
    assert_int_equal(enemy->script.ints[2], 1);
    assert_no_fault();
}

TEST(without_the_stack_a_return_goes_to_the_caller_before) {
    Enemy *enemy = arena_play("sub { call outer; $enemy_i0 = 1 }\n"
                              "sub outer { no_call_stack 1; call inner; $enemy_i1 = 1 }\n"
                              "sub inner { return }");
    assert_int_equal(enemy->script.ints[0], 1);
    assert_int_equal(enemy->script.ints[1], 0);
}

TEST(an_interrupt_from_outside_skips_an_instruction) {
    Enemy *boss = arena_play("sub { boss 0; on_interrupt handler, 1\n"
                             "+5: $enemy_i0 = 1; $enemy_i1 = 1 }\n"
                             "sub handler { inc $enemy_i2; return }\n"
                             "sub { interrupt_boss 0, 1; interrupt_boss 3, 1 }");
    arena_spawn(2);
    arena_run(6);
    assert_int_equal(boss->script.ints[0], 0);
    assert_int_equal(boss->script.ints[1], 1);
    assert_int_equal(boss->script.ints[2], 1);
}

TEST(a_thread_that_interrupts_sends_the_main_script_away) {
    Enemy *enemy = arena_play("sub { on_interrupt handler, 2; thread 0, side }\n"
                              "sub side { interrupt 2; $enemy_i0 = 1 }\n"
                              "sub handler { $enemy_i1 = 1 }");
    assert_int_equal(enemy->script.ints[0], 1);
    assert_int_equal(enemy->script.ints[1], 0);
    arena_run(1);
    assert_int_equal(enemy->script.ints[1], 1);
}

TEST(a_thread_can_stop_or_replace_itself) {
    Enemy *enemy = arena_play("sub { thread 0, quitter; thread 1, changer }\n"
                              "sub quitter { thread 0, -1; $enemy_i0 = 1 }\n"
                              "sub changer { $i0 = 4; thread 1, heir; $enemy_i1 = 1 }\n"
                              "sub heir { $enemy_i2 = $i0 }");
    arena_run(2);
    assert_int_equal(enemy->script.ints[0], 0);
    assert_int_equal(enemy->script.ints[1], 0);
    assert_int_equal(enemy->script.ints[2], 4);
    assert_no_fault();
}

TEST(a_boss_answers_for_its_variables) {
    arena_play("sub { boss 5; $enemy_i3 = 12; $f2 = 2.5 }\n"
               "sub { iget_boss $i0, $enemy_i3, 5; fget_boss $f0, $f2, 5; fget_boss $f1, 7.0, 4\n"
               "iget_boss $i1, $rank, 4; iget_boss $i2, 33, 4 }");
    EclLocals *locals = arena_locals(arena_spawn(1));
    assert_int_equal(locals->ints[0], 12);
    assert_same_float(locals->floats[0], 2.5F);
    assert_same_float(locals->floats[1], 0.0F);
    assert_int_equal(locals->ints[1], 10);
    assert_int_equal(locals->ints[2], 33);
}

TEST(a_boss_that_is_made_to_call_starts_in_its_next_frame) {
    Enemy *boss = arena_play("sub { boss 1; +100: nop }\n"
                             "sub { $pass_i0 = 6; call_boss 1, called }\n"
                             "sub called { $enemy_i0 = $arg_i0 }");
    arena_spawn(1);
    assert_int_equal(boss->script.ints[0], 0);
    arena_run(1);
    assert_int_equal(boss->script.ints[0], 6);
}

TEST(a_ninth_interpolation_is_ignored) {
    EclLocals *locals =
        arena_locals(arena_play("sub { for v in [$f0, $f1, $f2, $f3, $f4, $f5, $f6, $f7, $f8] {\n"
                                "interpolate v, 2, 0, ease.in2, 0, 8, 0, 0 } }"));
    assert_same_float(locals->floats[7], 2.0F);
    assert_same_float(locals->floats[8], 0.0F);
}

TEST(pooled_storage_comes_back_when_enemies_go) {
    arena_open("sub { thread 0, busy; call busy }\n"
               "sub busy { interpolate $f0, 50, 0, 0, 0, 1, 0, 0; call last }\n"
               "sub last { +3: delete }");
    for (int i = 0; i < 100; i++)
        arena_spawn(0);
    assert_int_equal(slot_set_count(arena.enemies->ecl.used_contexts, ECL_CONTEXT_CAPACITY), 400);
    arena_run(3);
    assert_int_equal(arena_count_enemies(), 0);
    assert_int_equal(slot_set_count(arena.enemies->ecl.used_contexts, ECL_CONTEXT_CAPACITY), 0);
    assert_int_equal(
        slot_set_count(arena.enemies->ecl.used_interpolations, ECL_INTERPOLATION_CAPACITY), 0);
    assert_no_fault();
}

TEST(a_full_field_of_busy_enemies_fits_the_pools) {
    arena_open("sub { trail 1, 96, 0, 1; for i in 0..4 { thread i, busy } call busy }\n"
               "sub busy { interpolate $f0, 50, 0, 0, 0, 1, 0, 0; call last }\n"
               "sub last { interpolate $enemy_f0, 10, 0, 0, 0, 20, 0, 0 }");
    for (int i = 0; i < ENEMY_CAPACITY; i++)
        assert_non_null(arena_spawn(0));
    arena_run(4);
    assert_no_fault();
    const Enemy *last = arena_enemy(ENEMY_CAPACITY - 1);
    assert_same_float(last->script.floats[0], 10.0F);
    assert_true(trail_sample_exists(trail_sample(&last->trail, 3)));
}

TEST(a_chain_of_first_frame_spawns_can_fill_the_field) {
    arena_play("sub link { spawn link, 0, 0, 0, 1, -2, 0 }");
    assert_int_equal(arena_count_enemies(), ENEMY_CAPACITY);
    assert_no_fault();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integer_division_truncates_towards_zero),
        cmocka_unit_test(nothing_happens_in_the_four_empty_instructions),
        cmocka_unit_test(a_literal_loop_counter_is_shared_by_all_enemies),
        cmocka_unit_test(a_literal_float_destination_keeps_its_sum),
        cmocka_unit_test(not_a_number_is_unequal_and_nothing_else),
        cmocka_unit_test(a_wait_holds_the_clock),
        cmocka_unit_test(a_script_that_gets_past_an_instruction_waits_for_ever),
        cmocka_unit_test(some_variables_exist_in_one_type_only),
        cmocka_unit_test(setting_the_difficulty_leaves_the_masks_alone),
        cmocka_unit_test(values_that_nothing_reads_are_stored),
        cmocka_unit_test(a_return_brings_back_variables_and_interpolations),
        cmocka_unit_test(calls_deeper_than_fifteen_return_too_far),
        cmocka_unit_test(without_the_stack_a_return_goes_to_the_caller_before),
        cmocka_unit_test(an_interrupt_from_outside_skips_an_instruction),
        cmocka_unit_test(a_thread_that_interrupts_sends_the_main_script_away),
        cmocka_unit_test(a_thread_can_stop_or_replace_itself),
        cmocka_unit_test(a_boss_answers_for_its_variables),
        cmocka_unit_test(a_boss_that_is_made_to_call_starts_in_its_next_frame),
        cmocka_unit_test(a_ninth_interpolation_is_ignored),
        cmocka_unit_test(pooled_storage_comes_back_when_enemies_go),
        cmocka_unit_test(a_full_field_of_busy_enemies_fits_the_pools),
        cmocka_unit_test(a_chain_of_first_frame_spawns_can_fill_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
