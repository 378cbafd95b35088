#include "support/test.h"

#include <stb/stb_image_write.h>
#include <stdlib.h>

#include "formats/bitmap.h"

enum { SIDE = 8, COUNTS_OFFSET = 5 };

static void append(void *buffer, void *bytes, int size) {
    buffer_append(buffer, bytes, (size_t)size);
}

static Buffer small_jpeg(void) {
    static const uint8_t PIXELS[SIDE * SIDE * 3] = {255, 9, 200};
    Buffer file = {0};
    stbi_write_jpg_to_func(append, &file, SIDE, SIDE, 3, PIXELS, 90);
    return file;
}

static uint8_t *huffman_segment(Buffer file) {
    uint8_t *at = file.data;
    while (at[0] != 0xFF || at[1] != 0xC4)
        at++;
    return at;
}

static bool decodes(Buffer *file) {
    int width = 0;
    int height = 0;
    Error error;
    uint8_t *pixels = bitmap_decode(buffer_bytes(file), 4, &width, &height, &error);
    bool decoded = pixels && width == SIDE && height == SIDE;
    free(pixels);
    buffer_free(file);
    return decoded;
}

TEST(a_table_with_too_many_codes_is_refused) {
    Buffer file = small_jpeg();
    uint8_t *segment = huffman_segment(file);
    segment[COUNTS_OFFSET - 1] = 0x13; // the decoder's last table
    memset(segment + COUNTS_OFFSET, UINT8_MAX, 16);
    int side = 0;
    assert_false(bitmap_measure(buffer_bytes(&file), &side, &side));
    assert_false(decodes(&file));
}

TEST(the_same_bytes_do_no_harm_in_a_comment_or_after_the_end) {
    static const uint8_t COMMENT[] = {0xFF, 0xFE, 0, 9, 0xFF, 0xC4, 0, 99, 0, 0xFE, 0xFE};
    Buffer plain = small_jpeg();
    Buffer file = {0};
    buffer_append(&file, plain.data, 2);
    buffer_append(&file, COMMENT, sizeof COMMENT);
    buffer_append(&file, plain.data + 2, plain.size - 2);
    buffer_append(&file, COMMENT + 4, sizeof COMMENT - 4);
    assert_true(decodes(&plain));
    assert_true(decodes(&file));
}

TEST(a_table_that_is_never_given_counts_as_empty) {
    Buffer file = small_jpeg();
    huffman_segment(file)[1] = 0xFE;
    assert_true(decodes(&file));
}

TEST(a_png_of_16_bits_a_channel_gives_its_high_bytes) {
    static const uint8_t GREY[] = {0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A, 0x00, 0x00, 0x00,
                                   0x0D, 0x49, 0x48, 0x44, 0x52, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00,
                                   0x00, 0x08, 0x10, 0x00, 0x00, 0x00, 0x00, 0xB1, 0xF4, 0x3D, 0x14,
                                   0x00, 0x00, 0x00, 0x13, 0x49, 0x44, 0x41, 0x54, 0x08, 0xD7, 0x63,
                                   0xF4, 0x9E, 0xC1, 0x80, 0x02, 0x98, 0x18, 0x18, 0x06, 0x42, 0x00,
                                   0x00, 0x7B, 0xE5, 0x00, 0xF3, 0xB9, 0x57, 0x36, 0x13, 0x00, 0x00,
                                   0x00, 0x00, 0x49, 0x45, 0x4E, 0x44, 0xAE, 0x42, 0x60, 0x82};
    for (int channels = 0; channels <= 4; channels++) {
        int width = 0;
        int height = 0;
        Error error;
        uint8_t *pixels =
            bitmap_decode((Bytes){GREY, sizeof GREY}, channels, &width, &height, &error);
        assert_int_equal(width, SIDE);
        assert_int_equal(pixels[0], 0x4B);
        free(pixels);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_with_too_many_codes_is_refused),
        cmocka_unit_test(the_same_bytes_do_no_harm_in_a_comment_or_after_the_end),
        cmocka_unit_test(a_table_that_is_never_given_counts_as_empty),
        cmocka_unit_test(a_png_of_16_bits_a_channel_gives_its_high_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
