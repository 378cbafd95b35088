#include "formats/config.h"

#include "base/util.h"
#include "support/players.h"
#include "support/test.h"

TEST(defaults_lie_where_the_original_reads_them) {
    static const uint8_t EXPECTED[60] = {0,   0,   1,    0,   2,    0, 4,   0,  255,     255, 255,
                                         255, 255, 255,  255, 255,  3, 0,   0,  0,       1,   0,
                                         8,   0,   0x58, 2,   0x58, 2, 2,   3,  0,       1,   1,
                                         1,   0,   0,    2,   0,    0, 100, 80, [56] = 1};
    Config config = config_default();
    Buffer file = {0};
    config_write(&config, &file);
    assert_int_equal(file.size, sizeof EXPECTED);
    assert_memory_equal(file.data, EXPECTED, sizeof EXPECTED);
    buffer_free(&file);
}

TEST(each_option_has_the_originals_range) {
    static const uint8_t FIRST_REFUSED[] = {7, 4, 2, 3, 2, 6, 2, 3, 3, 2, 2};
    for (int i = 0; i < COUNT_OF(FIRST_REFUSED); i++) {
        Config config = config_default();
        Buffer file = {0};
        Error error;
        config_write(&config, &file);
        file.data[0x1C + i] = FIRST_REFUSED[i] - 1;
        assert_true(config_read(&config, buffer_bytes(&file), &error));
        assert_memory_equal(&config, file.data, file.size);
        file.data[0x1C + i]++;
        assert_false(config_read(&config, buffer_bytes(&file), &error));
        assert_int_equal(config.lives, 2);
        buffer_free(&file);
    }
}

TEST(another_size_or_version_is_refused) {
    Config config;
    Error error;
    uint8_t zeros[60] = {0};
    assert_false(config_read(&config, (Bytes){zeros, 56}, &error));
    assert_non_null(strstr(error.message, "56 bytes"));
    assert_false(config_read(&config, (Bytes){zeros, 60}, &error));
    assert_non_null(strstr(error.message, "another game or version"));
}

PLAYERS_TEST(a_players_options_survive_a_save) {
    Buffer file = newcomers_file(players, "th08.cfg");
    Config config;
    Error error;
    Buffer after = {0};
    assert_true(config_read(&config, buffer_bytes(&file), &error));
    assert_int_equal(config.music_mode, MUSIC_MODE_MIDI);
    config_write(&config, &after);
    assert_memory_equal(after.data, file.data, file.size);
    buffer_free(&after);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_lie_where_the_original_reads_them),
        cmocka_unit_test(each_option_has_the_originals_range),
        cmocka_unit_test(another_size_or_version_is_refused),
        PLAYERS_TESTS(cmocka_unit_test, a_players_options_survive_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
