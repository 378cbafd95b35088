#include "sim/anm/vm_rig.h"

#define XYZ(x, y, z) REAL(x), REAL(y), REAL(z)

TEST(values_are_set_at_once) {
    START(STEP(0, SPRITE, 1), STEP(0, POS, XYZ(1, 2, 3)), STEP(0, ROTATION, XYZ(4, 5, 6)),
          STEP(0, SCALE, REAL(2), REAL(3)), STEP(0, COLOR, 0x11, 0x22, 0x133), STEP(0, ALPHA, 0x44),
          STEP(0, COLOR2, 0x55, 0x66, 0x77), STEP(0, ALPHA2, 0x88), STAY);
    assert_true(anm_shows(&vm));
    assert_vec2_near(vm.size, 16, 12);
    assert_vec3_near(vm.pos, 1, 2, 3);
    assert_vec3_near(vm.rotation, 4, 5, 6);
    assert_vec2_near(vm.scale, 2, 3);
    assert_int_equal(vm.color.argb, 0x44112233);
    assert_int_equal(vm.color2.argb, 0x88556677);
}

TEST(flips_negate_the_scale) {
    START(STEP(0, FLIP_X, 0), STEP(1, FLIP_Y, 0), STAY);
    assert_vec2_near(vm.scale, -1, 1);
    vm_run(1);
    assert_vec2_near(vm.scale, -1, -1);
}

TEST(modes_take_their_low_bits) {
    START(STEP(0, ADDITIVE, 2), STEP(0, ANCHOR_TOP_LEFT, 0), STEP(0, VISIBLE, 1),
          STEP(0, NO_DEPTH_WRITE, 1), STEP(0, STAGE_CAMERA, 1), STEP(0, DRAW_MODE, 2),
          STEP(0, USE_COLOR2, 256), STEP(1, BLEND, 6), STEP(1, VISIBLE, 2), STEP(1, USE_COLOR2, 1),
          STAY);
    assert_true(vm.blend == ANM_BLEND_ADDITIVE && vm.anchor_left && vm.anchor_top && vm.visible);
    assert_true(vm.no_depth_write && vm.stage_camera && vm.draw_mode == 2 && vm.use_color2);
    vm_run(1);
    assert_true(vm.blend == 2 && !vm.visible && !vm.use_color2);
}

TEST(some_operands_are_never_variables) {
    START(MASKED(0, ISET, 1, ANM_VAR_I0, 1), MASKED(0, TAG, 1, ANM_VAR_I0),
          MASKED(0, FADE, 3, ANM_VAR_I0, ANM_VAR_I0), STAY);
    assert_int_equal(vm.tag, ANM_VAR_I0);
    assert_int_equal(vm.color.a, ANM_VAR_I0 & 0xFF);
}

TEST(the_offset_can_take_the_positions) {
    START(STEP(0, USE_OFFSET, 1), STEP(0, POS, XYZ(8, 0, 0)), STEP(0, MOVE_LINEAR, XYZ(0, 4, 0), 4),
          STAY);
    assert_vec3_near(vm.offset, 6, 1, 0);
    assert_vec3_near(vm.pos, 0, 0, 0);
}

TEST(rates_apply_every_frame_and_wrap) {
    START(STEP(0, SPIN, XYZ(0.25F, -0.5F, 2)), STEP(0, GROW, REAL(0.5F), REAL(-0.25F)),
          STEP(0, SCROLL_U, REAL(0.625F)), STEP(0, SCROLL_V, REAL(-0.125F)), STAY);
    vm_run(1);
    assert_vec3_near(vm.rotation, 0.5F, -1, 4 - TWO_PI);
    assert_vec2_near(vm.scale, 2, 0.5F);
    assert_vec2_near(vm.uv_offset, 0.25F, 0.75F);
    START(STEP(0, SHIFT_U, REAL(1.5F)), STEP(0, SHIFT_V, REAL(-0.25F)));
    assert_vec2_near(vm.uv_offset, 0.5F, 0.75F);
}

TEST(slow_motion_slows_all_but_scrolling) {
    vm_load(SCRIPT(STEP(0, SPIN, XYZ(0, 0, 1)), STEP(0, GROW, REAL(1), 0),
                   STEP(0, SCROLL_U, REAL(0.5F)), STEP(0, MOVE_LINEAR, XYZ(8, 0, 0), 2), STAY));
    rig.tempo.speed = 0.25F;
    anm_start(&rig.context, &vm, ANM_BULLETS, 0);
    assert_true(vm.rotation.z == 0.25F && vm.scale.x == 1.25F && vm.pos.x == 1);
    assert_true(vm.uv_offset.x == 0.5F && vm.time.current == 0);
}

TEST(easings_at_a_quarter) {
    static const float EXPECTED[] = {64, 16, 4, 1, 112, 148, 175, 64};
    for (uint32_t easing = 0; easing < COUNT_OF(EXPECTED); easing++) {
        START(STEP(0, MOVE_TO, 4, easing + 0x100, XYZ(256, 512, -256)), STAY);
        assert_vec3_near(vm.pos, EXPECTED[easing], 2 * EXPECTED[easing], -EXPECTED[easing]);
        vm_run(3);
        assert_true(vm.pos.x == 256 && vm.tweening == 0);
    }
    START(STEP(0, MOVE_SLOWING, XYZ(256, 0, 0), 4), STAY);
    assert_same_float(vm.pos.x, 112);
    START(STEP(0, MOVE_BRAKING, XYZ(256, 0, 0), 4), STAY);
    assert_same_float(vm.pos.x, 175);
}

TEST(colours_change_by_truncated_bytes) {
    START(STEP(0, COLOR_TO, 2, 0, 0, 100, 255), STEP(0, ALPHA_TO, 4, 0, 0),
          STEP(0, COLOR2_TO, 2, 1, 40, 80, 255), STEP(0, ALPHA2_TO, 2, 0, 255), STAY);
    assert_int_equal(vm.color.argb, 0xBF7FB1FF);
    assert_int_equal(vm.color2.argb, 0x7F0A143F);
    START(STEP(0, FADE, 55, 4), STAY);
    assert_int_equal(vm.color.argb, 0xCDFFFFFF);
}

TEST(scale_and_rotation_change_over_time) {
    START(STEP(0, SCALE_TO, 2, 1, REAL(5), REAL(9)), STEP(0, ROTATE_TO, 2, 0, XYZ(1, 2, 8)), STAY);
    assert_vec2_near(vm.scale, 2, 3);
    assert_vec3_near(vm.rotation, 0.5F, 1, 4 - TWO_PI);
    START(STEP(0, SCALE_LINEAR, REAL(5), REAL(9), 2), STAY);
    assert_vec2_near(vm.scale, 3, 5);
}

TEST(a_change_over_no_frames_does_nothing_and_ends_the_last) {
    START(STEP(0, FADE, 55, 4), STEP(1, FADE, 0, 0), STAY);
    vm_run(5);
    assert_int_equal(vm.color.a, 205);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_set_at_once),
        cmocka_unit_test(flips_negate_the_scale),
        cmocka_unit_test(modes_take_their_low_bits),
        cmocka_unit_test(some_operands_are_never_variables),
        cmocka_unit_test(the_offset_can_take_the_positions),
        cmocka_unit_test(rates_apply_every_frame_and_wrap),
        cmocka_unit_test(slow_motion_slows_all_but_scrolling),
        cmocka_unit_test(easings_at_a_quarter),
        cmocka_unit_test(colours_change_by_truncated_bytes),
        cmocka_unit_test(scale_and_rotation_change_over_time),
        cmocka_unit_test(a_change_over_no_frames_does_nothing_and_ends_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
