// The row that each VM's opcode table is made of. A table is a `.def` file of
//
//     OP(number, ENUM_NAME, "mnemonic", "signature", "meaning")
//
// and the interpreter's enum, the assembler, the disassembler and the reference all include it.
//
// A signature lists the operands in file order as `type:name`, with spaces between them:
//
//     i  32-bit integer        f  float              x  32-bit flags or colour, written in hex
//     I  integer destination   F  float destination
//     h  16-bit signed         H  16-bit unsigned    b  8-bit signed    B  8-bit unsigned
//     o  jump target           t  the time that the jump sets
//     u  ECL sub, 32 bits      U  ECL sub, 16 bits   n  ECL native routine, 32 bits
//     p  ANM sprite
//     s  text to the instruction's end; `sN` is N bytes, and `^XX` after either is its hex XOR key
//
// Bit k of an instruction's variable mask belongs to operand k. A `!` after the type marks an
// operand that the VM never reads as a variable, and `@k` gives an operand another bit.
// For example "t:time o:target I:counter" or "h@0:type h@1:colour f@4:speed s48^aa:name".
#pragma once

typedef struct OpcodeInfo {
    int number;
    const char *mnemonic;
    const char *signature;
    const char *meaning;
} OpcodeInfo;

// Script variables are tables of VAR(id, ENUM_NAME, "name", 'i' or 'f', "meaning").
typedef struct VariableInfo {
    int id;
    const char *name;
    char type;
    const char *meaning;
} VariableInfo;
