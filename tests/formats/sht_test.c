#include "formats/sht.h"

#include "support/test.h"

enum { LEVELS_AT = 0x38, SHOTS_AT = LEVELS_AT + 3 * 8, EMPTY_LIST_AT = SHOTS_AT + 0x38 };

static Sht sht;
static Error error;

// Three levels: the first and last share one shot, and the second has none.
static Buffer sample(void) {
    Buffer file = {0};
    uint8_t *at = buffer_extend(&file, EMPTY_LIST_AT + 4);
    store_u16(at + 2, 3);
    store_i32(at + 8, 18);
    store_f32(at + 0x1C, 128.0F);
    store_f32(at + 0x28, 2.0F);
    store_f32(at + 0x34, 0.9F);
    static const int32_t LEVELS[] = {SHOTS_AT, 8, EMPTY_LIST_AT, 24, SHOTS_AT, 128};
    memcpy(at + LEVELS_AT, LEVELS, sizeof LEVELS);
    store_i16(at + SHOTS_AT, 5);
    store_f32(at + SHOTS_AT + 0x08, -8.0F);
    store_f32(at + SHOTS_AT + 0x18, 12.0F);
    store_i16(at + SHOTS_AT + 0x26, -1);
    store_i32(at + SHOTS_AT + 0x34, SHT_IMPACT_SPARKS);
    store_i32(at + EMPTY_LIST_AT, -1);
    return file;
}

TEST(reads_the_header_and_the_shots) {
    Buffer file = sample();
    assert_true(sht_read(buffer_bytes(&file), &sht, &error));
    buffer_free(&file);
    assert_int_equal(sht.deathbomb_frames, 18);
    assert_same_float(sht.collect_line, 128.0F);
    assert_same_float(sht.focused_speed, 2.0F);
    assert_same_float(sht.item_fall_speed, 0.9F);
    assert_int_equal(sht.shot_count, 1);
    assert_int_equal(sht.levels[1].shot_count, 0);
    assert_int_equal(sht.levels[2].shot_count, 1);
    assert_int_equal(sht.shots[0].interval, 5);
    assert_same_float(sht.shots[0].offset.y, -8.0F);
    assert_same_float(sht.shots[0].speed, 12.0F);
    assert_int_equal(sht.shots[0].sound, -1);
    assert_int_equal(sht.shots[0].impact, SHT_IMPACT_SPARKS);

    assert_ptr_equal(sht_level_for_power(&sht, 7), &sht.levels[0]);
    assert_ptr_equal(sht_level_for_power(&sht, 8), &sht.levels[1]);
    assert_ptr_equal(sht_level_for_power(&sht, 128), &sht.levels[2]);
}

TEST(refuses_every_truncation) {
    Buffer file = sample();
    for (size_t size = 0; size < EMPTY_LIST_AT + 2; size++)
        assert_false(sht_read((Bytes){file.data, size}, &sht, &error));
    assert_string_equal(error.message, "power level 0: its shots run past the end of the file");
    buffer_free(&file);
}

TEST(refuses_more_than_it_can_hold) {
    Buffer file = sample();
    store_u16(file.data + 2, SHT_LEVEL_CAPACITY + 1);
    assert_false(sht_read(buffer_bytes(&file), &sht, &error));
    assert_non_null(strstr(error.message, "33 power levels"));

    store_u16(file.data + 2, 1);
    store_i32(file.data + EMPTY_LIST_AT, 0);
    buffer_extend(&file, (size_t)SHT_SHOT_CAPACITY * SHT_SHOT_SIZE);
    assert_false(sht_read(buffer_bytes(&file), &sht, &error));
    assert_non_null(strstr(error.message, "more than 1024 shots"));
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_header_and_the_shots),
        cmocka_unit_test(refuses_every_truncation),
        cmocka_unit_test(refuses_more_than_it_can_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
