// The five script machines seen alike, for the code that handles them all: the assembler, the
// disassembler and the doctor.
#pragma once

#include "base/bytes.h"
#include "formats/opcode.h"

typedef enum Machine {
    MACHINE_ECL,
    MACHINE_TIMELINE,
    MACHINE_ANM,
    MACHINE_STD,
    MACHINE_MSG,
    MACHINE_COUNT,
} Machine;

enum { FIRST_VARIABLE_ID = 10000, EVERY_RANK = 0xFF };

typedef struct InstructionSet {
    Machine machine;
    const char *noun; // what a list of its instructions is called
    const OpcodeInfo *opcodes;
    int opcode_count;
    const VariableInfo *variables; // indexed from FIRST_VARIABLE_ID
    int variable_count;
    bool has_ranks;
    int32_t earliest_time, latest_time;
    size_t operand_room; // the most bytes; STD's instructions always take it all
    Bytes end_mark;      // dialogue has none, and ends on an instruction
} InstructionSet;

InstructionSet instruction_set(Machine machine);
// Each gives NULL when there is none.
const OpcodeInfo *opcode_by_number(const InstructionSet *set, int number);
const OpcodeInfo *opcode_by_mnemonic(const InstructionSet *set, const char *mnemonic);
const VariableInfo *variable_by_id(const InstructionSet *set, double id);

typedef struct Instruction {
    int32_t time;
    int opcode;
    uint8_t rank_mask;
    uint16_t variable_mask;
    Bytes operands;
    size_t size;
} Instruction;

typedef enum Decoded { DECODED_INSTRUCTION, DECODED_END_MARK, DECODED_NOTHING } Decoded;

Decoded instruction_decode(Machine machine, Bytes code, size_t offset, Instruction *instruction);
// Works the size out.
void instruction_encode(Machine machine, const Instruction *instruction, Buffer *out);

// Between a jump's operand and its target. `from` and the target count bytes from the script's
// start.
int64_t jump_target(Machine machine, size_t from, int32_t operand);
int64_t jump_operand(Machine machine, size_t from, int64_t target);
