#include "base/utf8.h"
#include <string.h>

#include "support/test.h"

TEST(east_asian_characters_take_two_cells) {
    assert_int_equal(text_cells("Aé霊ｱ→"), 7);
}

TEST(lines_break_at_spaces_and_between_wide_characters_but_not_before_a_stop) {
    assert_int_equal(text_line_length("one two three", 7), strlen("one two "));
    assert_int_equal(text_line_length("one two three", 6), strlen("one "));
    assert_int_equal(text_line_length("one\ntwo", 20), strlen("one\n"));
    assert_int_equal(text_line_length("unbreakable", 4), 4);
    assert_int_equal(text_line_length("あいう。え", 6), strlen("あい"));
    assert_int_equal(text_line_length("あ", 1), strlen("あ"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(east_asian_characters_take_two_cells),
        cmocka_unit_test(lines_break_at_spaces_and_between_wide_characters_but_not_before_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
