#include "sim/anm/vm_rig.h"

TEST(starting_runs_the_first_frame) {
    START(STEP(0, NOP, 0), STEP(0, INTERRUPT, 4), STEP(0, ALPHA, 1), STEP(2, ALPHA, 2), STAY);
    assert_int_equal(rig.faults.count, 0);
    assert_int_equal(vm.time.current, 1);
    assert_false(vm.visible);
    vm_run(1);
    assert_int_equal(vm.color.a, 1);
    vm_run(1);
    assert_int_equal(vm.color.a, 2);
}

TEST(only_stop_leaves_the_sprite_showing) {
    START(STEP(0, SPRITE, 0), STEP(1, STOP, 0), STAY);
    assert_true(anm_run(&rig.context, &vm));
    assert_true(anm_shows(&vm));
    START(STEP(0, SPRITE, 0), STEP(0, DELETE, 0), STAY);
    assert_false(anm_running(&vm) || vm.visible);
    START(STEP(0, SPRITE, 0));
    assert_false(anm_running(&vm) || vm.visible);
}

TEST(a_start_keeps_the_position_unless_asked) {
    vm_load(SCRIPT(STAY));
    vm.pos.x = vm.offset.x = vm.rotation.z = vm.floats[0] = 5;
    anm_start(&rig.context, &vm, ANM_BULLETS, 0);
    assert_true(vm.pos.x == 5 && vm.offset.x == 5 && vm.rotation.z == 0 && vm.floats[0] == 0);
    anm_start_at_origin(&rig.context, &vm, ANM_BULLETS, 0);
    assert_true(vm.pos.x == 0 && vm.offset.x == 0);
}

TEST(a_jump_sets_the_clock_and_goes_on_at_once) {
    START(STEP(0, JUMP, STEP_AT(2), 50), STEP(0, ALPHA, 1), STEP(50, TAG, 7), STAY);
    assert_int_equal(vm.color.a, 255);
    assert_int_equal(vm.tag, 7);
    assert_int_equal(vm.time.current, 51);
}

TEST(a_loop_counts_a_variable_down) {
    START(MASKED(0, ISET, 1, ANM_VAR_I4, 3), MASKED(0, IADD, 1, ANM_VAR_I0, 10),
          MASKED(0, LOOP, 1, ANM_VAR_I4, STEP_AT(1), 0));
    assert_int_equal(vm.ints[0], 30);
    assert_int_equal(vm.ints[4], 0);
}

TEST(a_literal_loop_counter_is_used_up_for_all_until_the_file_is_reloaded) {
    START(MASKED(0, IADD, 1, ANM_VAR_I0, 1), STEP(0, LOOP, 3, STEP_AT(0), 0));
    assert_int_equal(vm.ints[0], 3);
    anm_start(&rig.context, &vm, ANM_BULLETS, 0);
    assert_int_equal(vm.ints[0], 1);
    anm_forget_slot(&rig.shared, ANM_BULLETS);
    anm_start(&rig.context, &vm, ANM_BULLETS, 0);
    assert_int_equal(vm.ints[0], 3);
}

TEST(a_wait_holds_the_clock) {
    START(STEP(0, WAIT, 3), STEP(0, TAG, 1), STAY);
    vm_run(2);
    assert_true(vm.tag == 0 && vm.time.current == 0);
    vm_run(1);
    assert_true(vm.tag == 1 && vm.time.current == 1);
}

TEST(a_halt_waits_for_its_interrupt) {
    START(STEP(0, SPRITE, 0), STEP(0, HALT, 0), STEP(0, TAG, 9), STEP(5, INTERRUPT, 2),
          STEP(20, TAG, 2), STAY);
    vm_run(30);
    assert_true(vm.halted && vm.visible && vm.tag == 0 && vm.time.current == 0);
    anm_interrupt(&vm, 2);
    vm_run(1);
    assert_true(!vm.halted && vm.tag == 2 && vm.time.current == 21 && vm.interrupt == 0);
}

TEST(an_interrupt_shows_a_hidden_sprite_and_the_last_catch_all_takes_the_rest) {
    START(STEP(0, SPRITE, 0), STEP(0, HIDE_AND_HALT, 0), STEP(0, INTERRUPT, -1), STEP(0, TAG, 1),
          STEP(0, INTERRUPT, -1), STEP(0, ALPHA, 2), STAY);
    assert_true(vm.halted && !vm.visible);
    vm.visible = true;
    vm_run(1);
    assert_false(vm.visible);
    anm_interrupt(&vm, 8);
    vm_run(1);
    assert_true(vm.visible && vm.tag == 0 && vm.color.a == 2);
}

TEST(an_unknown_interrupt_costs_a_frame) {
    START(STEP(1, TAG, 1), STAY);
    anm_interrupt(&vm, 8);
    vm_run(1);
    assert_true(vm.tag == 0 && vm.time.current == 1 && vm.interrupt == 0);
}

TEST(a_return_resumes_where_the_interrupt_came) {
    START(STEP(6, TAG, 1), STAY, STEP(0, INTERRUPT, 1), STEP(100, ALPHA, 5), STEP(100, RETURN, 0));
    vm_run(3);
    anm_interrupt(&vm, 1);
    vm_run(1);
    assert_true(vm.color.a == 5 && vm.time.current == 5 && vm.tag == 0);
    vm_run(2);
    assert_int_equal(vm.tag, 1);
}

TEST(a_paused_vm_stands_still) {
    START(STEP(1, STOP, 0));
    vm.paused = true;
    assert_false(anm_run(&rig.context, &vm));
    assert_int_equal(vm.time.current, 1);
}

TEST(arrays_run_vms_with_a_script_and_interrupt_even_those_without_a_sprite) {
    vm_load(SCRIPT(STAY));
    AnmVm vms[2] = {0};
    anm_start_each(&rig.context, vms, 2, ANM_BULLETS, 0);
    assert_int_equal(vms[1].base_sprite, 3);
    vms[0].script = -1;
    anm_run_each(&rig.context, vms, 2);
    assert_true(vms[0].time.current == 1 && vms[1].time.current == 2);
    anm_interrupt_each(vms, 2, 6);
    assert_true(vms[0].interrupt == 6 && vms[1].interrupt == 6);
}

TEST(scripts_that_cannot_go_on_are_stopped_and_reported) {
    const ScriptStep *scripts[] = {SCRIPT(STEP(0, JUMP, 0, 0)), SCRIPT(STEP(0, JUMP, 1 << 20, 0)),
                                   SCRIPT(STEP(0, RETURN, 0))};
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        vm_start(scripts[i]);
        assert_false(anm_running(&vm));
        assert_int_equal(rig.faults.count, 1);
    }
    anm_start(&rig.context, &vm, ANM_BULLETS, 500);
    assert_false(anm_running(&vm));
    assert_int_equal(rig.faults.count, 2);
}

TEST(bad_instructions_are_skipped_and_reported) {
    START(STEP(0, SPRITE, 77), (ScriptStep){.opcode = 300}, MASKED(0, IDIV, 1, ANM_VAR_I0, 0),
          STEP(0, TAG, 1), STAY);
    assert_int_equal(rig.faults.count, 3);
    assert_int_equal(rig.faults.faults[1].offset, STEP_AT(1));
    assert_true(vm.tag == 1 && !anm_shows(&vm));
}

static uint32_t awkward_operand(Rng *rng) {
    const uint32_t choices[] = {
        0,           1,          UINT32_MAX, INT32_MAX,        1U << 31,   REAL(INFINITY),
        REAL(1e30F), ANM_VAR_I0, ANM_VAR_F0, REAL(ANM_VAR_F0), STEP_AT(3), 6};
    return choices[rng_range(rng, COUNT_OF(choices))];
}

TEST(random_scripts_stay_inside_their_file) {
    Rng rng = {0};
    for (int round = 0; round < 400; round++) {
        ScriptStep script[12] = {[11] = STEP(0, END, 0)};
        for (int i = 0; i < 11; i++) {
            script[i] = (ScriptStep){.time = (int16_t)i, .mask = rng_next16(&rng)};
            script[i].opcode = (int16_t)(ANM_OP_SPRITE + rng_range(&rng, ANM_OP_RETURN));
            for (int k = 0; k < COUNT_OF(script[i].operands); k++)
                script[i].operands[k] = awkward_operand(&rng);
        }
        vm_start(script);
        rig.tempo.speed = round % 2 ? 1.0F : 0.5F;
        vm_run(20);
        anm_interrupt(&vm, 1);
        vm_run(20);
        assert_true(vm.ip < rig.library.files[ANM_BULLETS].bytes.size);
    }
}

TEST(a_vm_stops_when_its_file_is_unloaded) {
    START(STEP(1, NOP, 0), STAY);
    sprite_files_release(&rig.library);
    assert_true(anm_run(&rig.context, &vm));
}

TEST(text_replaces_what_shares_its_strip) {
    START(STEP(0, SPRITE, 0), STEP(0, VISIBLE, 0), STAY);
    anm_write_text(&rig.context, &vm, (AnmTextStyle){0}, "first");
    assert_true(vm.visible);
    anm_set_sprite(&rig.context, &vm, ANM_BULLETS, 1);
    anm_write_text(&rig.context, &vm, (AnmTextStyle){0}, "same row");
    anm_set_sprite(&rig.context, &vm, ANM_BULLETS, 2);
    anm_write_text(&rig.context, &vm, (AnmTextStyle){0}, "below");
    assert_string_equal(rig.shared.texts[0].text, "same row");
    assert_string_equal(rig.shared.texts[1].text, "below");
    anm_forget_slot(&rig.shared, ANM_BULLETS);
    assert_false(rig.shared.texts[0].used);
    anm_write_text(&rig.context, &(AnmVm){0}, (AnmTextStyle){0}, "nowhere");
    assert_int_equal(rig.faults.count, 1);
}

TEST(copies_and_captures_are_recorded) {
    vm_load(SCRIPT(STAY));
    anm_copy_sprite(&rig.context, ANM_BULLETS, 1, 0);
    anm_copy_sprite(&rig.context, ANM_BULLETS, 2, 0);
    anm_copy_sprite(&rig.context, ANM_BULLETS, 50, 0);
    assert_true(rig.shared.copies[0].from_sprite == 2 && !rig.shared.copies[1].used);
    assert_int_equal(rig.faults.count, 1);
    anm_capture_screen(&rig.context, (AnmRect){1, 2, 3, 4}, (AnmRect){5, 6, 7, 8});
    assert_true(rig.shared.capture.serial == 1 && rig.shared.capture.texture.height == 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starting_runs_the_first_frame),
        cmocka_unit_test(only_stop_leaves_the_sprite_showing),
        cmocka_unit_test(a_start_keeps_the_position_unless_asked),
        cmocka_unit_test(a_jump_sets_the_clock_and_goes_on_at_once),
        cmocka_unit_test(a_loop_counts_a_variable_down),
        cmocka_unit_test(a_literal_loop_counter_is_used_up_for_all_until_the_file_is_reloaded),
        cmocka_unit_test(a_wait_holds_the_clock),
        cmocka_unit_test(a_halt_waits_for_its_interrupt),
        cmocka_unit_test(an_interrupt_shows_a_hidden_sprite_and_the_last_catch_all_takes_the_rest),
        cmocka_unit_test(an_unknown_interrupt_costs_a_frame),
        cmocka_unit_test(a_return_resumes_where_the_interrupt_came),
        cmocka_unit_test(a_paused_vm_stands_still),
        cmocka_unit_test(arrays_run_vms_with_a_script_and_interrupt_even_those_without_a_sprite),
        cmocka_unit_test(scripts_that_cannot_go_on_are_stopped_and_reported),
        cmocka_unit_test(bad_instructions_are_skipped_and_reported),
        cmocka_unit_test(random_scripts_stay_inside_their_file),
        cmocka_unit_test(a_vm_stops_when_its_file_is_unloaded),
        cmocka_unit_test(text_replaces_what_shares_its_strip),
        cmocka_unit_test(copies_and_captures_are_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
