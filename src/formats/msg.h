// MSG files: a table of entries, each a list of dialogue instructions.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "formats/opcode.h"

typedef enum MsgOpcode {
#define OP(number, name, mnemonic, signature, meaning) MSG_##name = (number),
#include "formats/msg_opcodes.def"
#undef OP
    MSG_OPCODE_COUNT,
} MsgOpcode;

extern const OpcodeInfo MSG_OPCODES[MSG_OPCODE_COUNT];

enum { MSG_HEADER_SIZE = 4, MSG_TEXT_KEY = 0x77, MSG_TEXT_SIZE = 256 };

// Borrows its bytes. All zeros is a file with no entries.
typedef struct MsgFile {
    Bytes bytes;
    int entry_count;
} MsgFile;

typedef struct MsgInstruction {
    uint16_t time;
    uint8_t opcode;
    Bytes operands;
    uint32_t next; // offset
} MsgInstruction;

bool msg_read(Bytes bytes, MsgFile *file, Error *error);
// Entries may share an offset. One that does not exist gives an offset outside the file.
uint32_t msg_entry_offset(const MsgFile *file, int entry);
// False when the instruction is not wholly inside the file.
bool msg_instruction_at(const MsgFile *file, uint32_t offset, MsgInstruction *instruction);
// Decodes the rest of an instruction's operands as CP932 text.
void msg_read_text(Reader *operands, char text[MSG_TEXT_SIZE]);
