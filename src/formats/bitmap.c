#include "formats/bitmap.h"

#include <assert.h>
#include <limits.h>
#include <stb/stb_image.h>

static_assert(STBI_MAX_DIMENSIONS == BITMAP_SIDE_LIMIT, "cmake/stb.cmake sets the same limit");

enum { MARKER = 0xFF, HUFFMAN_TABLES = 0xC4, FIRST_RESTART = 0xD0, START = 0xD8, END = 0xD9 };

static bool tables_fit(Reader reader, size_t end) {
    enum { CODE_LENGTHS = 16, CODE_LIMIT = 256 };
    while (reader.offset < end && !reader.failed) {
        size_t codes = 0;
        reader_u8(&reader); // which table it is
        for (int i = 0; i < CODE_LENGTHS; i++)
            codes += reader_u8(&reader);
        if (codes > CODE_LIMIT)
            return false;
        reader_take(&reader, codes);
    }
    return true;
}

// Before version 2.28, stb_image writes past a JPEG's Huffman table that has too many codes.
static bool is_safe_to_read(Bytes file) {
    if (!file.size || file.size > INT_MAX)
        return false;
    if (file.data[0] != MARKER)
        return true;
    for (size_t at = 0; at + 3 < file.size; at++) {
        uint8_t kind = file.data[at + 1];
        if (file.data[at] != MARKER || !kind || kind == MARKER ||
            (kind >= FIRST_RESTART && kind <= START))
            continue;
        if (kind == END)
            break;
        size_t end = at + 2 + (size_t)(file.data[at + 2] << CHAR_BIT | file.data[at + 3]);
        if (kind == HUFFMAN_TABLES && !tables_fit(reader_at(file, at + 4), end))
            return false;
        at = end - 1;
    }
    return true;
}

bool bitmap_measure(Bytes file, int *width, int *height) {
    return is_safe_to_read(file) &&
           stbi_info_from_memory(file.data, (int)file.size, width, height, NULL);
}

uint8_t *bitmap_decode(Bytes file, int channels, int *width, int *height, Error *error) {
    if (!is_safe_to_read(file)) {
        error_set(error, "empty or corrupt");
        return NULL;
    }
    int own_channels = 0;
    uint8_t *pixels =
        stbi_load_from_memory(file.data, (int)file.size, width, height, &own_channels, channels);
    if (!pixels)
        error_set(error, "%s", stbi_failure_reason());
    return pixels;
}
