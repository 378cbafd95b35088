#include "formats/msg.h"

const OpcodeInfo MSG_OPCODES[MSG_OPCODE_COUNT] = {
#define OP(number, name, mnemonic, signature, meaning) {number, mnemonic, signature, meaning},
#include "formats/msg_opcodes.def"
#undef OP
};

bool msg_read(Bytes bytes, MsgFile *file, Error *error) {
    Reader reader = reader_at(bytes, 0);
    uint32_t count = reader_u32(&reader);
    if (reader.failed || count > (bytes.size - reader.offset) / sizeof(uint32_t))
        return error_set(error, "the dialogue file is cut off in its table of entries");
    *file = (MsgFile){bytes, (int)count};
    return true;
}

uint32_t msg_entry_offset(const MsgFile *file, int entry) {
    if (entry < 0 || entry >= file->entry_count)
        return UINT32_MAX;
    return load_u32(file->bytes.data + sizeof(uint32_t) * ((size_t)entry + 1));
}

bool msg_instruction_at(const MsgFile *file, uint32_t offset, MsgInstruction *instruction) {
    Reader reader = reader_at(file->bytes, offset);
    instruction->time = reader_u16(&reader);
    instruction->opcode = reader_u8(&reader);
    instruction->operands = reader_take(&reader, reader_u8(&reader));
    instruction->next = (uint32_t)reader.offset;
    return !reader.failed;
}

void msg_read_text(Reader *operands, char text[MSG_TEXT_SIZE]) {
    Bytes encoded = bytes_from(operands->bytes, operands->offset);
    for (size_t i = 0; i < encoded.size; i++)
        text[i] = (char)(encoded.data[i] ^ MSG_TEXT_KEY);
    text[encoded.size] = '\0';
}
