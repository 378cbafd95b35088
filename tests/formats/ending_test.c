#include "formats/ending.h"

#include "support/damage.h"
#include "support/test.h"

#define SCRIPT(text) ((Bytes){(const uint8_t *)(text), sizeof(text) - 1})
#define ENDING                                                                                     \
    SCRIPT("@bdata/end/end00.jpg\0\n@w120\0"                                                       \
           "30\0\n\x82\xA0\x82\xA2\0\n@a1\0"                                                       \
           "7\0"                                                                                   \
           "12\0\n@R\n@z\n")

TEST(steps_are_read_and_written_as_the_original_spells_them) {
    EndingStep steps[6];
    Buffer written = {0};
    size_t offset = 0;
    for (int i = 0; i < 6; i++) {
        steps[i] = ending_read_step(ENDING, &offset);
        ending_write_step(&steps[i], &written);
    }
    assert_int_equal(steps[0].command, ENDING_PICTURE);
    assert_int_equal(steps[0].text.size, strlen("data/end/end00.jpg"));
    assert_int_equal(steps[1].command, ENDING_WAIT);
    assert_memory_equal(steps[1].numbers, ((int32_t[]){120, 30, 0}), sizeof steps[1].numbers);
    assert_int_equal(steps[2].command, ENDING_TEXT);
    assert_int_equal(steps[2].text.size, 4);
    assert_memory_equal(steps[3].numbers, ((int32_t[]){1, 7, 12}), sizeof steps[3].numbers);
    assert_int_equal(steps[5].command, ENDING_END);
    assert_int_equal(written.size, ENDING.size);
    assert_memory_equal(written.data, ENDING.data, written.size);
    buffer_free(&written);
}

TEST(blank_lines_and_carriage_returns_take_no_step) {
    Bytes script = SCRIPT("@c16777215\0\r\n\r\nab\r\n\r\n@v240\0\r\n");
    size_t offset = 0;
    assert_int_equal(ending_read_step(script, &offset).numbers[0], 0xFFFFFF);
    assert_int_equal(ending_read_step(script, &offset).text.size, 2);
    assert_int_equal(ending_read_step(script, &offset).command, ENDING_PICTURE_TOP);
    assert_int_equal(ending_read_step(script, &offset).command, ENDING_END);
}

TEST(a_chained_script_loses_its_first_line) {
    size_t offset = ending_chained_start(ENDING);
    assert_int_equal(ending_read_step(ENDING, &offset).command, ENDING_WAIT);
}

TEST(a_damaged_script_still_ends) {
    for (uint32_t round = 0, seed = 4; round < 3000; round++) {
        Buffer damaged = damaged_copy(ENDING, &seed);
        size_t offset = 0;
        for (size_t steps = 0;
             ending_read_step(buffer_bytes(&damaged), &offset).command != ENDING_END; steps++)
            assert_true(steps < damaged.size && offset <= damaged.size);
        buffer_free(&damaged);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_read_and_written_as_the_original_spells_them),
        cmocka_unit_test(blank_lines_and_carriage_returns_take_no_step),
        cmocka_unit_test(a_chained_script_loses_its_first_line),
        cmocka_unit_test(a_damaged_script_still_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
