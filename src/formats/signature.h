// The operand lists that opcode.h describes, parsed. `=number` after a name gives a default, which
// only the assembler's own records use.
#pragma once

#include "base/bytes.h"

enum { SIGNATURE_CAPACITY = 24, OPERAND_NAME_SIZE = 32 };

typedef struct Operand {
    char type;
    char name[OPERAND_NAME_SIZE];
    size_t offset;
    size_t size;       // 0 for text that runs to the instruction's end
    uint16_t mask_bit; // 0 when it is never read as a variable
    uint8_t key;       // of text
    bool has_default;
    double default_value;
} Operand;

typedef struct Signature {
    int count;
    size_t size;
    Operand operands[SIGNATURE_CAPACITY];
} Signature;

void signature_parse(const char *text, Signature *signature);
// The first operand of a type, or -1.
int signature_find(const Signature *signature, char type);

static inline bool operand_is_float(const Operand *operand) {
    return operand->type == 'f' || operand->type == 'F';
}

static inline bool operand_is_destination(const Operand *operand) {
    return operand->type == 'I' || operand->type == 'F';
}

// A number operand's value. `operands` must reach past it.
double operand_load(const Operand *operand, Bytes operands);
