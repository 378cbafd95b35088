#include "formats/music_table.h"
#include "support/test.h"

static const MusicTable TABLE = {
    2,
    {{"th08_01.wav", 16, 13000000, 989888, 12715264, 44100, 2, 16},
     {"th08_13b.wav", 0x11A7FAB0, 15000000, 12362624, 14449664, 44100, 2, 16}},
};

TEST(a_record_has_the_originals_layout) {
    static const uint8_t RECORD[52] = {
        't',  'h',  '0',  '8',  '_',  '0',  '1',  '.',  'w',  'a', 'v', 0, 0,    0, 0, 0, 16, 0,
        0,    0,    0x40, 0x5D, 0xC6, 0,    0xC0, 0x1A, 0x0F, 0,   0,   5, 0xC2, 0, 1, 0, 2,  0,
        0x44, 0xAC, 0,    0,    0x10, 0xB1, 2,    0,    4,    0,   16,  0, 0,    0, 0, 0};
    Buffer file = {0};
    music_table_write(&TABLE, &file);
    assert_memory_equal(file.data, RECORD, sizeof RECORD);

    static MusicTable table;
    Error error;
    assert_true(music_table_read(buffer_bytes(&file), &table, &error));
    Buffer again = {0};
    music_table_write(&table, &again);
    assert_int_equal(again.size, file.size);
    assert_memory_equal(again.data, file.data, file.size);

    assert_false(music_table_read(bytes_slice(buffer_bytes(&file), 0, 70), &table, &error));
    assert_string_equal(error.message, "the music table is cut off in track 2");
    buffer_free(&file);
    buffer_free(&again);
}

TEST(names_lose_their_folder_and_extension) {
    assert_ptr_equal(music_table_find(&TABLE, "bgm/th08_13b.mid"), &TABLE.tracks[1]);
    assert_ptr_equal(music_table_find(&TABLE, "a.b\\th08_13b.wav"), &TABLE.tracks[1]);
}

TEST(an_unknown_name_is_the_first_track) {
    assert_ptr_equal(music_table_find(&TABLE, "bgm/th08_13_b.mid"), &TABLE.tracks[0]);
    assert_ptr_equal(music_table_find(&TABLE, "bgm/TH08_13B.mid"), &TABLE.tracks[0]);
    assert_ptr_equal(music_table_find(&TABLE, ""), &TABLE.tracks[0]);
}

TEST(the_music_files_header_names_its_game) {
    Buffer header = {0};
    music_file_write_header(&header);
    assert_memory_equal(header.data, "ZWAV\1\0\0\0\0\10\0\0\0\0\0", MUSIC_FILE_HEADER_SIZE);
    Error error;
    assert_true(music_file_check_header(buffer_bytes(&header), &error));
    header.data[9] = 7;
    assert_false(music_file_check_header(buffer_bytes(&header), &error));
    assert_non_null(strstr(error.message, "another Touhou game"));
    assert_false(music_file_check_header((Bytes){0}, &error));
    buffer_free(&header);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_has_the_originals_layout),
        cmocka_unit_test(names_lose_their_folder_and_extension),
        cmocka_unit_test(an_unknown_name_is_the_first_track),
        cmocka_unit_test(the_music_files_header_names_its_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
