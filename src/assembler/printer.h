// The disassembler's insides: from bytes to the text that assembles to them.
#pragma once

#include "assembler/text.h"
#include "formats/instruction_set.h"
#include "formats/signature.h"

typedef struct Printer {
    const DisassembleJob *job;
    Buffer *out;
    Error *error;
    int sub_count, sprite_count; // operands below these are printed as names
} Printer;

// printer.c
void print_float(Printer *printer, float value);
void print_hex(Printer *printer, Bytes bytes);
void print_utf8(Printer *printer, Bytes text);
// CP932 under an XOR key. The NULs at its end are left out.
void print_string(Printer *printer, Bytes stored, uint8_t key);
// An operand as a constant.
void print_operand(Printer *printer, const Operand *operand, Bytes operands);
// A statement that is one fixed record. With `by_name`, operands at their default are left out.
void print_record(Printer *printer, const char *keyword, const char *signature, Bytes record,
                  bool by_name);

// A table of subs, scripts or the like.
typedef struct Table {
    const char *noun;
    Bytes bytes;            // what the offsets count in
    Bytes offsets;          // the table in the file
    size_t stride;          // between offsets
    int first, count;       // of their numbers
    const uint32_t *fences; // where other things start, and so where an entry ends at the latest
    int fence_count;
} Table;

typedef struct TableEntry {
    uint32_t offset;
    int number;
    int twin;    // the number of an earlier one at the same offset, or -1
    bool jumps;  // its number is not the one that the assembler would give it
    Bytes bytes; // up to whatever follows
} TableEntry;

// In the file's order. NULL, with an error, when one lies outside the file. Release with free().
TableEntry *table_entries(Printer *printer, const Table *table);
// Such as "sub sub3 at 3".
void print_declaration(Printer *printer, const Table *table, const TableEntry *entry);
// Ends the line with "= twin" for an entry that has one.
bool print_alias(Printer *printer, const Table *table, const TableEntry *entry);

// code_printer.c
// Prints the body in its braces.
void print_code(Printer *printer, Machine machine, Bytes code);
void print_code_entry(Printer *printer, const Table *table, const TableEntry *entry,
                      Machine machine);
bool print_code_table(Printer *printer, const Table *table, Machine machine);
