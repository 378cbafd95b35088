#include "sim/stage/stage_rig.h"

#define PLAY(frames, ...)                                                                          \
    stage_rig_begin(STAGE_1, (StdFile){INSTRUCTIONS(__VA_ARGS__)});                                \
    stage_rig_run(frames)

TEST(values_are_set_at_their_time) {
    PLAY(2, VECTOR(2, ORIGIN, 1, 2, 3), VECTOR(2, POS, 4, 5, 6), VECTOR(2, FACING, 0, 500, 460),
         VECTOR(2, UP, 7, 8, 9), VECTOR(2, FOV, 0.25F), VECTOR(2, EYE_OFFSET, 3, 2, 1),
         WORDS(2, CLEAR_COLOR, 0x12345678), WORDS(2, SECTION, 1));
    assert_vec3_near(STAGE.camera.pos.now, 0, 0, 1000);
    assert_same_float(STAGE.camera.fov.now.x, 0.5235988F);
    stage_rig_run(1);
    assert_vec3_near(STAGE.origin, 1, 2, 3);
    assert_vec3_near(STAGE.camera.pos.now, 4, 5, 6);
    assert_vec3_near(STAGE.camera.up.now, 7, 8, 9);
    assert_vec3_near(STAGE.camera.eye_offset, 3, 2, 1);
    assert_same_float(STAGE.camera.fov.now.x, 0.25F);
    assert_int_equal(STAGE.clear_color.argb, 0x12345678);
    // The original's estimate, one bit below the true quotient.
    assert_int_equal(float_bits(STAGE.camera.direction.y), 0x3F3C65F9);
    assert_int_equal(stage_rig.faults.count, 0);
}

TEST(easings_at_a_quarter) {
    static const float EXPECTED[] = {64, 112, 148, 175, 16, 4, 1};
    for (uint32_t easing = 0; easing < COUNT_OF(EXPECTED); easing++) {
        PLAY(1, VECTOR(0, FOV, 0), WORDS(0, POS_TIME, 4, easing), VECTOR(0, POS, 256, 0, 1000),
             WORDS(0, FACING_TIME, 4, easing), VECTOR(0, FACING, 256), WORDS(0, UP_TIME, 4, easing),
             VECTOR(0, UP, 256), WORDS(0, FOV_TIME, 4, easing), VECTOR(0, FOV, 256));
        assert_vec3_near(STAGE.camera.pos.now, EXPECTED[easing], 0, 1000);
        assert_same_float(STAGE.camera.facing.now.x, EXPECTED[easing]);
        assert_same_float(STAGE.camera.up.now.x, EXPECTED[easing]);
        assert_same_float(STAGE.camera.fov.now.x, EXPECTED[easing]);
    }
}

TEST(a_move_ends_a_frame_after_it_arrives) {
    PLAY(2, WORDS(0, POS_TIME, 2, 0), VECTOR(0, POS, 8));
    assert_true(STAGE.camera.pos.now.x == 8 && STAGE.camera.pos.duration == 2);
    stage_rig_run(1);
    assert_int_equal(STAGE.camera.pos.duration, 0);
}

// At a quarter the weights are 54, 10, 9 and -3 sixty-fourths.
#define CURVE(name)                                                                                \
    VECTOR(0, name##_FROM, 64), VECTOR(0, name##_TO, 128), VECTOR(0, name##_FROM_TANGENT, 0, 64),  \
        VECTOR(0, name##_TO_TANGENT, 0, 0, 64), WORDS(0, name##_CURVE, 4)

TEST(each_vector_has_a_hermite_curve) {
    PLAY(1, CURVE(POS));
    assert_vec3_near(STAGE.camera.pos.now, 74, 9, -3);
    PLAY(1, CURVE(FACING));
    assert_vec3_near(STAGE.camera.facing.now, 74, 9, -3);
    PLAY(1, CURVE(UP));
    assert_vec3_near(STAGE.camera.up.now, 74, 9, -3);
}

TEST(sways_follow_their_clock) {
    PLAY(121, WORDS(0, SWAY, 1));
    assert_near(STAGE.camera.eye_offset.x, -40);
    stage_rig_run(359);
    assert_int_equal(STAGE.camera.sway_clock.current, 0);
    PLAY(121, WORDS(0, SWAY, 2));
    assert_near(STAGE.camera.eye_offset.x, -70);
    assert_near(STAGE.camera.up.now.x, 0.1F);
    PLAY(601, WORDS(0, SWAY, 3));
    assert_vec3_near(STAGE.camera.up.now, -0.7071F, 1, -0.7071F);
}

TEST(fog_changes_at_once_or_gradually) {
    PLAY(1, WORDS(0, FOG, 0xFF0000FF, REAL(100), REAL(200)), WORDS(1, FOG_TIME, 4),
         WORDS(1, FOG, 0xFF640000, REAL(500), REAL(1000)));
    assert_true(STAGE.fog.now.color.argb == 0xFF0000FF && STAGE.fog.now.far == 200);
    stage_rig_run(1);
    assert_int_equal(STAGE.fog.now.color.argb, 0xFF1900BF);
    assert_true(STAGE.fog.now.near == 200 && STAGE.fog.now.far == 400);
    stage_rig_run(3);
    assert_true(STAGE.fog.now.near == 500 && STAGE.fog.duration == 0);
}

TEST(a_jump_ends_the_move_and_carries_the_fireflies_along) {
    PLAY(2, WORDS(0, POS_TIME, 100, 0), VECTOR(0, POS, 500, 0, 1000), WORDS(2, JUMP, 4, 70),
         VECTOR(2, ORIGIN, 9), VECTOR(70, POS, 100, 0, 1000));
    enum { FIREFLY = 51 };
    Effect *firefly = effect_spawn(&stage_rig.sim, FIREFLY, (Vec3){0}, 1, EFFECT_WHITE);
    float x = firefly->center.x;
    stage_rig_run(1);
    assert_true(STAGE.clock.current == 71 && STAGE.origin.x == 0 && STAGE.camera.pos.now.x == 100);
    assert_near(firefly->center.x, x - 400);
}

TEST(a_halt_holds_the_clock_until_a_section_is_asked_for) {
    PLAY(9, WORDS(0, HALT, 0), VECTOR(0, ORIGIN, 1), WORDS(40, SECTION, 2), VECTOR(40, UP, 2));
    assert_true(STAGE.clock.current == 0 && STAGE.origin.x == 0);
    STAGE.section_request = 2;
    stage_rig_run(1);
    assert_true(STAGE.clock.current == 41 && STAGE.origin.x == 0 && STAGE.camera.up.now.x == 2);
    assert_int_equal(STAGE.section_request, 0);
}

TEST(a_request_with_no_section_rewinds_the_script_or_releases_a_halt) {
    PLAY(1, VECTOR(0, ORIGIN, 1));
    STAGE.origin.x = 0;
    STAGE.section_request = 9;
    stage_rig_run(1);
    assert_true(STAGE.origin.x == 1 && STAGE.section_request == 9);
    PLAY(1, WORDS(0, HALT, 0), VECTOR(0, ORIGIN, 1));
    STAGE.section_request = 9;
    stage_rig_run(1);
    assert_true(STAGE.origin.x == 1 && STAGE.section_request == 0);
}

TEST(backdrops_run_and_either_removal_takes_the_first) {
    PLAY(1, WORDS(0, BACKDROP, FADING), WORDS(0, BACKDROP2, FADING), WORDS(1, BACKDROP2, -1));
    assert_true(STAGE.backdrops[0].color.a == 253 && STAGE.backdrops[1].color.a == 253);
    stage_rig_run(1);
    assert_true(STAGE.backdrops[0].sprite == -1 && STAGE.backdrops[1].color.a == 252);
    PLAY(5, WORDS(0, BACKDROP, SHOWS_FIRST_SPRITE));
    assert_int_equal(STAGE.backdrops[0].time.current, 1);
}

TEST(a_sprite_script_can_give_the_clear_colour) {
    PLAY(9, WORDS(0, CLEAR_SCRIPT, FADING), WORDS(3, CLEAR_SCRIPT, -1));
    assert_int_equal(STAGE.clear_color.argb, 0xFBFFFFFF);
}

TEST(faults_are_contained) {
    PLAY(2, WORDS(0, JUMP, 0, 0));
    assert_true(stage_rig.faults.count == 1 && STAGE.clock.current == 2);
    PLAY(2, {.opcode = 99}, VECTOR(0, ORIGIN, 1), WORDS(0, JUMP, 50, 0));
    assert_true(stage_rig.faults.count == 2 && STAGE.origin.x == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_set_at_their_time),
        cmocka_unit_test(easings_at_a_quarter),
        cmocka_unit_test(a_move_ends_a_frame_after_it_arrives),
        cmocka_unit_test(each_vector_has_a_hermite_curve),
        cmocka_unit_test(sways_follow_their_clock),
        cmocka_unit_test(fog_changes_at_once_or_gradually),
        cmocka_unit_test(a_jump_ends_the_move_and_carries_the_fireflies_along),
        cmocka_unit_test(a_halt_holds_the_clock_until_a_section_is_asked_for),
        cmocka_unit_test(a_request_with_no_section_rewinds_the_script_or_releases_a_halt),
        cmocka_unit_test(backdrops_run_and_either_removal_takes_the_first),
        cmocka_unit_test(a_sprite_script_can_give_the_clear_colour),
        cmocka_unit_test(faults_are_contained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
