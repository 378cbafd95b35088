#include "support/test.h"

#include "base/rng.h"
#include "base/vec.h"

static float next_value(uint32_t *seed, float range) {
    *seed = *seed * 1664525U + 1013904223U;
    return (float)(int32_t)*seed / 2147483648.0F * range;
}

TEST(trigonometry_rounds_like_extended_precision) {
    uint32_t seed = 1;
    for (int i = 0; i < 300000; i++) {
        float angle = next_value(&seed, i % 2 ? 7.0F : 5000.0F);
        float length = next_value(&seed, 400.0F);
        Vec2 polar = vec2_from_polar(angle, length);
        assert_same_float(polar.x, (float)(cosl(angle) * length));
        assert_same_float(polar.y, (float)(sinl(angle) * length));
        assert_same_float(vec2_angle((Vec2){angle, length}), (float)atan2l(length, angle));
    }
}

TEST(trigonometry_at_its_edges) {
    assert_same_float((float)exact_cos(float_from_bits(0xC0045DCE)), float_from_bits(0xBEF44F55));
    assert_same_float((float)exact_sin(PI), (float)sinl(PI));
    assert_same_float((float)exact_sin(-0.0), -0.0F);
    assert_same_float((float)exact_atan2(0.0, 0.0), 0.0F);
    assert_same_float((float)exact_atan2(-0.0, -1.0), -PI);
    assert_same_float((float)exact_atan2(INFINITY, INFINITY), PI / 4);
    assert_same_float((float)exact_acos(-1.0), PI);
    assert_same_float((float)exact_tan(0.5), (float)tanl(0.5L));
    assert_true(isnan(exact_sin(INFINITY)) && isnan(exact_atan2(NAN, 1.0)));
}

TEST(normalising_is_one_bit_below_the_quotient) {
    Vec3 facing = vec3_normalize((Vec3){0, 500, 460});
    assert_int_equal(float_bits(facing.y), 0x3F3C65F9);
    assert_int_equal(float_bits(facing.z), 0x3F2D5393);
    assert_same_float(vec3_normalize((Vec3){1e-8F, 0, 0}).x, 0.0F);
}

TEST(conversion_keeps_the_low_half) {
    assert_int_equal(float_to_int(-2.9F), -2);
    assert_int_equal(float_to_int(4294967808.0F), 512);
    assert_int_equal(float_to_int(NAN), 0);
    assert_int_equal(float_to_int(1e30F), 0);
}

TEST(wrapping_gives_up_after_eighteen_turns) {
    assert_same_float(angle_add(3.0F, 1.0F), 4.0F - TWO_PI);
    assert_float_equal(angle_wrap(-200.0F), -200.0F + 18 * TWO_PI, 1e-3);
}

TEST(rng_follows_the_formula) {
    Rng rng = {0};
    assert_int_equal(rng_next16(&rng), 0xC374); // 0x9630 - 0x6553 = 0x30DD, rotated by two
    assert_int_equal(rng_range(&rng, 0), 0);
    assert_int_equal(rng.draws, 1);
    rng = (Rng){0};
    assert_int_equal(rng_next32(&rng), 0xC374BFC7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_rounds_like_extended_precision),
        cmocka_unit_test(trigonometry_at_its_edges),
        cmocka_unit_test(normalising_is_one_bit_below_the_quotient),
        cmocka_unit_test(conversion_keeps_the_low_half),
        cmocka_unit_test(wrapping_gives_up_after_eighteen_turns),
        cmocka_unit_test(rng_follows_the_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
