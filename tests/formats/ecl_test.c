#include "formats/ecl.h"

#include "base/util.h"
#include "support/test.h"

// One sub of a `wait 5` and its end, then one timeline that is only its end.
static Buffer small_file(void) {
    Buffer file = {0};
    uint8_t *header = buffer_extend(&file, ECL_HEADER_SIZE);
    store_u32(header, 0x800);
    store_u32(header + 4, 0x00010001);
    store_u32(header + 8, 104);
    store_u32(header + 12, 112); // the extra offset that retail files have
    const uint32_t words[] = {76,         7,          0x00100002, 0x0001F300, 5,
                              UINT32_MAX, 0x000CFFFF, 0,          UINT32_MAX, 0};
    buffer_append(&file, words, sizeof words);
    return file;
}

TEST(a_file_gives_its_subs_and_timelines) {
    Buffer bytes = small_file();
    EclFile file;
    Error error;
    assert_true(ecl_read(buffer_bytes(&bytes), &file, &error));
    assert_int_equal(file.timeline_count, 1);
    assert_int_equal(ecl_sub_offset(&file, 0), 76);
    assert_int_equal(ecl_sub_offset(&file, 1), 0);

    EclInstruction instruction;
    assert_true(ecl_instruction_at(file.bytes, 76, &instruction));
    assert_int_equal(instruction.time, 7);
    assert_int_equal(instruction.opcode, ECL_OP_WAIT);
    assert_int_equal(instruction.rank_mask, 0xF3);
    assert_int_equal(instruction.variable_mask, 1);
    assert_int_equal(instruction.operands.size, 4);
    assert_true(ecl_instruction_at(file.bytes, 92, &instruction));
    assert_int_equal(instruction.opcode, ECL_END_OF_SUB);
    assert_true(ecl_timeline_instruction_at(file.bytes, 104, &instruction));
    assert_true(instruction.time < 0);
    assert_false(ecl_instruction_at(file.bytes, 104, &instruction));
    assert_false(ecl_timeline_instruction_at(file.bytes, 110, &instruction));
    buffer_free(&bytes);
}

TEST(other_versions_and_cut_headers_are_refused) {
    Buffer bytes = small_file();
    EclFile file;
    Error error;
    assert_false(ecl_read((Bytes){bytes.data, 75}, &file, &error));
    assert_non_null(strstr(error.message, "cut short"));
    bytes.data[1] = 9;
    assert_false(ecl_read(buffer_bytes(&bytes), &file, &error));
    assert_non_null(strstr(error.message, "0x900"));
    buffer_free(&bytes);
}

TEST(a_cards_texts_are_decoded_and_ended) {
    uint8_t operands[232] = {0xFF, 0xFF, 221, 0, 0x40, 0x42, 0x0F, 0};
    memset(operands + 8, 'n' ^ 0xAA, 48);
    memset(operands + 56, 0xBB, 48);
    operands[56] = 'o' ^ 0xBB;
    operands[104] = '1' ^ 0xDD;
    operands[168] = '2' ^ 0xEE;
    EclSpellCard card;
    assert_true(ecl_read_spell_card((Bytes){operands, sizeof operands}, &card));
    assert_int_equal(card.face, -1);
    assert_int_equal(card.id, 221);
    assert_int_equal(card.bonus, 1000000);
    assert_int_equal(strlen(card.name), 48);
    assert_string_equal(card.owner, "o");
    assert_int_equal(card.comments[0][0], '1');
    assert_int_equal(card.comments[1][0], '2');
    assert_false(ecl_read_spell_card((Bytes){operands, sizeof operands - 1}, &card));
}

// The interpreter indexes its handlers by row.
TEST(every_table_is_in_order_and_has_no_gaps) {
    assert_int_equal(ECL_OPCODE_COUNT, 185);
    assert_int_equal(TIMELINE_OPCODE_COUNT, 17);
    assert_int_equal(ECL_NATIVE_COUNT, 32);
    assert_int_equal(ECL_VARIABLE_COUNT, 101);
    for (int i = 0; i < ECL_OPCODE_COUNT; i++)
        assert_int_equal(ecl_opcodes[i].number, i);
    for (int i = 0; i < TIMELINE_OPCODE_COUNT; i++)
        assert_int_equal(ecl_timeline_opcodes[i].number, i);
    for (int i = 0; i < ECL_NATIVE_COUNT; i++)
        assert_int_equal(ecl_natives[i].number, i);
    for (int i = 0; i < ECL_VARIABLE_COUNT; i++)
        assert_int_equal(ecl_variables[i].id, 10000 + i);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_gives_its_subs_and_timelines),
        cmocka_unit_test(other_versions_and_cut_headers_are_refused),
        cmocka_unit_test(a_cards_texts_are_decoded_and_ended),
        cmocka_unit_test(every_table_is_in_order_and_has_no_gaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
