#include "support/sprite_file.h"

static AnmFile file;
static Error error;

TEST(every_texture_format_decodes) {
    static const struct {
        AnmFormat format;
        uint8_t stored[8], rgba[4];
    } CASES[] = {
        {ANM_FORMAT_DEFAULT, {0, 0, 0, 0, 1, 2, 3, 4}, {3, 2, 1, 4}},
        {ANM_FORMAT_ARGB8888, {0, 0, 0, 0, 255, 128, 3, 254}, {3, 128, 255, 254}},
        {ANM_FORMAT_ARGB1555, {0, 0, 0x01, 0xFE}, {255, 132, 8, 255}},
        {ANM_FORMAT_ARGB1555, {0, 0, 0x1F, 0x00}, {0, 0, 255, 0}},
        {ANM_FORMAT_RGB565, {0, 0, 0x01, 0xFC}, {255, 130, 8, 255}},
        {ANM_FORMAT_RGB888, {0, 0, 0, 1, 2, 3}, {3, 2, 1, 255}},
        {ANM_FORMAT_ARGB4444, {0, 0, 0x21, 0xF8}, {0x88, 0x22, 0x11, 0xFF}},
        {ANM_FORMAT_GRAY8, {0, 9}, {9, 9, 9, 255}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer bytes = sprite_file_write(&(SpriteFile){
            .width = 1, .height = 2, .format = CASES[i].format, .pixels = CASES[i].stored});
        assert_true(anm_read(buffer_bytes(&bytes), "a.anm", &file, &error));
        uint8_t rgba[4];
        anm_decode_pixels(&file.entries[0], 0, 1, 1, rgba);
        assert_memory_equal(rgba, CASES[i].rgba, 4);
        anm_free(&file);
        buffer_free(&bytes);
    }
}

static Buffer small_file(void) {
    static const uint32_t PIXELS[64];
    return sprite_file_write(
        &(SpriteFile){.width = 8, .height = 8, .pixels = PIXELS, .sprites = {{1, 2, 1, 2}}});
}

TEST(sprites_are_measured_by_the_header_even_when_the_texture_is_larger) {
    enum { WIDTH_AT = 12, HEIGHT_AT = 16 };
    Buffer bytes = small_file();
    store_u32(bytes.data + WIDTH_AT, 4);
    store_u32(bytes.data + HEIGHT_AT, 4);
    assert_true(anm_read(buffer_bytes(&bytes), "a.anm", &file, &error));
    assert_int_equal(file.entries[0].texture_width, 8);
    assert_true(file.sprites[0].u0 == 0.25F && file.sprites[0].v1 == 1.0F);
    anm_free(&file);
    buffer_free(&bytes);
}

TEST(a_file_cut_anywhere_is_refused_by_name) {
    Buffer bytes = small_file();
    for (size_t size = 0; size < bytes.size; size++) {
        assert_false(anm_read((Bytes){bytes.data, size}, "a.anm", &file, &error));
        assert_non_null(strstr(error.message, "a.anm: entry 0: "));
    }
    buffer_free(&bytes);
}

TEST(the_toolkits_file_is_numbered_through_its_entries) {
    Buffer bytes = test_read_file(PROJECT_ROOT "/tests/data/thtk/allops.anm");
    assert_true(anm_read(buffer_bytes(&bytes), "allops.anm", &file, &error));
    assert_true(file.entry_count == 7 && file.sprite_count == 16 && file.script_count == 7);
    assert_true(file.sprites[13].entry == 6 && file.sprites[14].width == 7.0F);
    assert_int_equal(file.entries[5].texture_width, 29);
    assert_string_equal(file.entries[6].name, "@");
    assert_int_equal(file.entries[6].pixels.size, 0);
    assert_int_equal(load_i16(bytes.data + file.scripts[6]), ANM_OP_ISET);
    anm_free(&file);
    buffer_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_texture_format_decodes),
        cmocka_unit_test(sprites_are_measured_by_the_header_even_when_the_texture_is_larger),
        cmocka_unit_test(a_file_cut_anywhere_is_refused_by_name),
        cmocka_unit_test(the_toolkits_file_is_numbered_through_its_entries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
