#include "support/patch.h"

#include <stb/stb_image_write.h>

#include "disk/translation_folder.h"
#include "formats/cp932.h"

Translation *test_patch_read(void) {
    Error complaint;
    Translation *translation = translation_folder_read(
        &DISK_TREE, PROJECT_ROOT "/tests/data/patched-game", "LANG_de", &complaint);
    assert_string_equal(complaint.message, "");
    return translation;
}

static void add(Translation *translation, const char *path, Bytes file) {
    Error error;
    assert_true(translation_uses_file(path));
    if (!translation_add_file(translation, path, file, &error))
        fail_msg("%s", error.message);
}

void test_patch_add_text(Translation *translation, const char *path, const char *text) {
    add(translation, path, text_bytes(text));
}

static void append(void *buffer, void *bytes, int size) {
    buffer_append(buffer, bytes, (size_t)size);
}

void test_patch_add_image(Translation *translation, const char *path, int width, int height,
                          const uint32_t *pixels) {
    Buffer file = {0};
    assert_true(stbi_write_png_to_func(append, &file, width, height, 4, pixels, width * 4));
    add(translation, path, buffer_bytes(&file));
    buffer_free(&file);
}
