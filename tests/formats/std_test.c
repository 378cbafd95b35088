#include "formats/std.h"

#include "support/test.h"

static StdFile file;
static Error error;

static void write_counting(Buffer *out, int count) {
    for (int i = 1; i <= count; i++)
        buffer_f32(out, (float)i);
}

static void write_pair(Buffer *out, int first, int second) {
    buffer_u16(out, (uint16_t)first);
    buffer_u16(out, (uint16_t)second);
}

// An object of a sprite and a ribbon, one instance and one instruction.
static Buffer small_file(void) {
    Buffer out = {0};
    store_u16(buffer_extend(&out, STD_HEADER_SIZE), 1);
    memcpy(out.data + STD_HEADER_SIZE - 3 * STD_NAME_SIZE, "bgm/b.mid", 10);
    buffer_u32(&out, STD_HEADER_SIZE + 4);
    write_pair(&out, 0, 2);
    write_counting(&out, 6);
    write_pair(&out, STD_QUAD_SPRITE, 28);
    write_pair(&out, 7, 0);
    write_counting(&out, 5);
    write_pair(&out, STD_QUAD_RIBBON, 36);
    write_pair(&out, 8, 0);
    write_counting(&out, 7);
    write_pair(&out, -1, 4);
    store_u32(out.data + 4, (uint32_t)out.size);
    write_pair(&out, 0, 256);
    write_counting(&out, 3);
    write_pair(&out, -1, -1);
    store_u32(out.data + 8, (uint32_t)out.size);
    buffer_u32(&out, 30);
    write_pair(&out, STD_OP_POS, 12);
    write_counting(&out, 3);
    write_pair(&out, -1, -1);
    return out;
}

TEST(every_part_is_read_and_trailing_bytes_are_ignored) {
    Buffer bytes = small_file();
    memset(buffer_extend(&bytes, 36), 0xFF, 36);
    assert_true(std_read(buffer_bytes(&bytes), "a.std", &file, &error));
    assert_string_equal(file.music[1], "bgm/b.mid");
    assert_true(file.objects[0].layer == 2 && file.objects[0].size.z == 6 && file.quad_count == 2);
    assert_true(file.quads[0].script == 7 && file.quads[0].width == 4 && file.quads[0].height == 5);
    assert_true(file.quads[1].script == 8 && file.quads[1].end.x == 4 && file.quads[1].width == 7);
    assert_true(file.instance_count == 1 && file.instances[0].pos.y == 2);
    assert_true(file.instruction_count == 1 && file.instructions[0].time == 30);
    assert_true(file.instructions[0].opcode == STD_OP_POS);
    assert_true(file.instructions[0].operands.vector.z == 3);
    std_free(&file);
    buffer_free(&bytes);
}

TEST(a_file_cut_anywhere_is_refused_by_name) {
    Buffer bytes = small_file();
    for (size_t size = 0; size < bytes.size; size++) {
        assert_false(std_read((Bytes){bytes.data, size}, "a.std", &file, &error));
        assert_non_null(strstr(error.message, "a.std: "));
    }
    buffer_free(&bytes);
}

TEST(the_toolkits_file_is_read) {
    Buffer bytes = test_read_file(PROJECT_ROOT "/tests/data/thtk/allops.std");
    assert_true(std_read(buffer_bytes(&bytes), "allops.std", &file, &error));
    assert_string_equal(file.music[3], "bgm/open4.mid");
    assert_true(file.quads[1].script == 5 && file.quads[1].pos.x == -112.5F);
    assert_true(file.quads[1].width == 129 && file.quads[1].height == 29);
    std_free(&file);
    buffer_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_is_read_and_trailing_bytes_are_ignored),
        cmocka_unit_test(a_file_cut_anywhere_is_refused_by_name),
        cmocka_unit_test(the_toolkits_file_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
