// Enemy scripts (.ecl): subs, which enemies run, and timelines, which spawn the enemies.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "formats/opcode.h"

#define OP(number, name, mnemonic, signature, meaning) ECL_OP_##name = (number),
typedef enum EclOpcode {
#include "formats/ecl_opcodes.def"
    ECL_OPCODE_COUNT
} EclOpcode;
#undef OP

#define OP(number, name, mnemonic, signature, meaning) TIMELINE_OP_##name = (number),
typedef enum TimelineOpcode {
#include "formats/ecl_timeline_opcodes.def"
    TIMELINE_OPCODE_COUNT
} TimelineOpcode;
#undef OP

#define OP(number, name, mnemonic, signature, meaning) ECL_NATIVE_##name = (number),
typedef enum EclNative {
#include "formats/ecl_natives.def"
    ECL_NATIVE_COUNT
} EclNative;
#undef OP

#define VAR(id, name, text, type, meaning) ECL_VAR_##name = (id),
typedef enum EclVariable {
#include "formats/ecl_variables.def"
    ECL_VAR_END
} EclVariable;
#undef VAR

enum {
    ECL_VERSION = 0x800,
    ECL_TIMELINE_CAPACITY = 16,
    ECL_HEADER_SIZE = 8 + 4 * ECL_TIMELINE_CAPACITY, // the subs' offsets follow
    ECL_INSTRUCTION_HEADER_SIZE = 12,
    ECL_TIMELINE_HEADER_SIZE = 8,
    ECL_END_OF_SUB = -1, // the opcode of the marker after a sub
    ECL_VAR_FIRST = ECL_VAR_I0,
    ECL_VARIABLE_COUNT = ECL_VAR_END - ECL_VAR_FIRST,
};

// An instruction runs when its mask has the difficulty's bit (Extra needs all four) and, for a
// familiar, the bit of the player's form.
enum { ECL_MASK_DIFFICULTIES = 0x0F, ECL_MASK_HUMAN = 0x20, ECL_MASK_YOUKAI = 0x40 };

// Each is indexed by number, the variables from ECL_VAR_FIRST.
extern const OpcodeInfo ecl_opcodes[ECL_OPCODE_COUNT];
extern const OpcodeInfo ecl_timeline_opcodes[TIMELINE_OPCODE_COUNT];
extern const OpcodeInfo ecl_natives[ECL_NATIVE_COUNT];
extern const VariableInfo ecl_variables[ECL_VARIABLE_COUNT];

// Borrows the file's bytes. Offsets count from the file's start and are not checked.
typedef struct EclFile {
    Bytes bytes;
    int sub_count;
    int timeline_count; // those that run; files list one offset more, for the last one's end
    uint32_t timeline_offsets[ECL_TIMELINE_CAPACITY]; // 0 where there is none
} EclFile;

// Refuses only what the original refuses or cannot index. Instructions are checked as they run.
bool ecl_read(Bytes bytes, EclFile *file, Error *error);
// 0 when there is no such sub.
uint32_t ecl_sub_offset(const EclFile *file, int sub);

// A sub's or a timeline's instruction.
typedef struct EclInstruction {
    int32_t time;
    int opcode;
    int size; // with the header
    uint8_t rank_mask;
    uint16_t variable_mask; // 0 in timelines
    Bytes operands;
} EclInstruction;

// Both are false when the instruction does not fit in the bytes. The marker that ends a sub
// (ECL_END_OF_SUB) or a timeline (a negative time) has no operands, whatever size it claims.
bool ecl_instruction_at(Bytes bytes, uint32_t offset, EclInstruction *instruction);
bool ecl_timeline_instruction_at(Bytes bytes, uint32_t offset, EclInstruction *instruction);

enum { ECL_CARD_NAME_SIZE = 48, ECL_CARD_COMMENT_SIZE = 64 };

// The operands of `spell_card`. The texts are CP932, decoded and NUL-terminated.
typedef struct EclSpellCard {
    int face;
    int id;
    int32_t bonus;
    char name[ECL_CARD_NAME_SIZE + 1];
    char owner[ECL_CARD_NAME_SIZE + 1];
    char comments[2][ECL_CARD_COMMENT_SIZE + 1];
} EclSpellCard;

// False when the operands are too short.
bool ecl_read_spell_card(Bytes operands, EclSpellCard *card);
