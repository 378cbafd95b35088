#include "formats/ecl.h"

#include "base/util.h"

#define OP(number, name, mnemonic, signature, meaning) {number, mnemonic, signature, meaning},
const OpcodeInfo ecl_opcodes[ECL_OPCODE_COUNT] = {
#include "formats/ecl_opcodes.def"
};
const OpcodeInfo ecl_timeline_opcodes[TIMELINE_OPCODE_COUNT] = {
#include "formats/ecl_timeline_opcodes.def"
};
const OpcodeInfo ecl_natives[ECL_NATIVE_COUNT] = {
#include "formats/ecl_natives.def"
};
#undef OP

#define VAR(id, name, text, type, meaning) {id, text, type, meaning},
const VariableInfo ecl_variables[ECL_VARIABLE_COUNT] = {
#include "formats/ecl_variables.def"
};
#undef VAR

enum { NAME_KEY = 0xAA, OWNER_KEY = 0xBB, FIRST_COMMENT_KEY = 0xDD, SECOND_COMMENT_KEY = 0xEE };

bool ecl_read(Bytes bytes, EclFile *file, Error *error) {
    Reader reader = reader_at(bytes, 0);
    uint32_t version = reader_u32(&reader);
    *file = (EclFile){.bytes = bytes};
    file->sub_count = int_max(reader_i16(&reader), 0);
    file->timeline_count = int_clamp(reader_i16(&reader), 0, ECL_TIMELINE_CAPACITY);
    for (int i = 0; i < ECL_TIMELINE_CAPACITY; i++)
        file->timeline_offsets[i] = reader_u32(&reader);
    if (version != ECL_VERSION)
        return error_set(error, "not an enemy script of Touhou 8 (its version is %#x, not %#x)",
                         version, ECL_VERSION);
    if (reader.failed || !bytes_has(bytes, ECL_HEADER_SIZE, (size_t)file->sub_count * 4))
        return error_set(error, "the enemy script is cut short inside its header");
    return true;
}

uint32_t ecl_sub_offset(const EclFile *file, int sub) {
    if (!index_in(sub, file->sub_count))
        return 0;
    return load_u32(file->bytes.data + ECL_HEADER_SIZE + 4 * sub);
}

static bool find_operands(Bytes bytes, uint32_t offset, int header, EclInstruction *instruction) {
    if (instruction->size < header || !bytes_has(bytes, offset, instruction->size))
        return false;
    instruction->operands = (Bytes){bytes.data + offset + header, instruction->size - header};
    return true;
}

bool ecl_instruction_at(Bytes bytes, uint32_t offset, EclInstruction *instruction) {
    if (!bytes_has(bytes, offset, ECL_INSTRUCTION_HEADER_SIZE))
        return false;
    const uint8_t *at = bytes.data + offset;
    *instruction = (EclInstruction){.time = load_i32(at),
                                    .opcode = load_i16(at + 4),
                                    .size = load_i16(at + 6),
                                    .rank_mask = at[9],
                                    .variable_mask = load_u16(at + 10)};
    return instruction->opcode == ECL_END_OF_SUB ||
           find_operands(bytes, offset, ECL_INSTRUCTION_HEADER_SIZE, instruction);
}

bool ecl_timeline_instruction_at(Bytes bytes, uint32_t offset, EclInstruction *instruction) {
    Reader reader = reader_at(bytes, offset);
    *instruction = (EclInstruction){.time = reader_i32(&reader)};
    bool is_end = !reader.failed && instruction->time < 0;
    instruction->opcode = reader_i16(&reader);
    instruction->size = reader_u8(&reader);
    instruction->rank_mask = reader_u8(&reader);
    return is_end || find_operands(bytes, offset, ECL_TIMELINE_HEADER_SIZE, instruction);
}

static void read_text(Reader *reader, char *text, int size, uint8_t key) {
    for (int i = 0; i < size; i++)
        text[i] = (char)(reader_u8(reader) ^ key);
    text[size] = '\0';
}

bool ecl_read_spell_card(Bytes operands, EclSpellCard *card) {
    Reader reader = reader_at(operands, 0);
    card->face = reader_i16(&reader);
    card->id = reader_u16(&reader);
    card->bonus = reader_i32(&reader);
    read_text(&reader, card->name, ECL_CARD_NAME_SIZE, NAME_KEY);
    read_text(&reader, card->owner, ECL_CARD_NAME_SIZE, OWNER_KEY);
    read_text(&reader, card->comments[0], ECL_CARD_COMMENT_SIZE, FIRST_COMMENT_KEY);
    read_text(&reader, card->comments[1], ECL_CARD_COMMENT_SIZE, SECOND_COMMENT_KEY);
    return !reader.failed;
}
