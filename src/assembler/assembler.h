// The assembler's insides. It runs through the source twice: the first pass learns the numbers of
// labels, subs and the like, and the second writes them. No instruction's size depends on those.
#pragma once

#include "assembler/value.h"
#include "formats/instruction_set.h"
#include "formats/signature.h"

// Scopes are numbered as they open, which both passes do alike.
typedef struct Scope {
    int id;
    const struct Scope *outer;
} Scope;

// A macro or a function. Its parameters start after their "(", and the body follows them.
typedef struct Routine {
    const Token *parameters;
    const Scope *scope;
} Routine;

typedef enum SymbolKind {
    SYMBOL_CONSTANT,
    SYMBOL_NUMBERED, // may be used before it is defined
    SYMBOL_MACRO,    // these two have names of their own
    SYMBOL_FUNCTION,
} SymbolKind;

typedef struct Symbol {
    const char *name;
    int scope;
    SymbolKind kind;
    int pass; // the last that defined it
    const Token *defined_at;
    Value value;
    Routine routine;
    struct Symbol *next;
} Symbol;

enum { SYMBOL_BUCKETS = 1 << 16, VARIABLE_SET_WORDS = 2, MOST_ARGUMENTS = 32, LAST_PASS = 2 };

typedef struct VariableSet {
    uint64_t words[VARIABLE_SET_WORDS];
} VariableSet;

// The sub, script or dialogue that is being written.
typedef struct Block {
    InstructionSet set;
    int number; // among all of this assembly
    Buffer *code;
    size_t start;
    int32_t time;
    uint8_t rank_mask;
    int last_opcode;
    bool ended; // by end_bytes
    VariableSet locals;
} Block;

typedef struct Assembler {
    Workspace *work;
    const TextFormat *format;
    void *state; // the format's
    int pass;
    const Token *next;
    Scope built_in, global;
    const Scope *scope;
    int scope_count;
    Symbol **buckets;
    Block *block; // NULL outside code
    int block_count;
    Buffer *mentions; // for each block, the VariableSet that its text names
    Buffer *scratch;  // for one instruction's operands
} Assembler;

// tokens.c. "Take" moves on, "accept" does if the token is that mark or keyword, and "expect" fails
// unless it is.
const Token *token_take(Assembler *as);
bool token_is(const Token *token, const char *text);
bool token_accept(Assembler *as, const char *text);
void token_expect(Assembler *as, const char *text);
const char *token_expect_name(Assembler *as);
_Noreturn void token_unexpected(Assembler *as, const char *wanted);
bool token_ends_statement(const Token *token);
// The token after the bracket or brace that closes `opening`.
const Token *token_after_closing(Assembler *as, const Token *opening);

// symbols.c
Scope scope_inside(Assembler *as, const Scope *outer);
Symbol *symbol_define(Assembler *as, const Scope *scope, const char *name, SymbolKind kind);
// NULL when no scope has such a macro or function.
const Symbol *symbol_find(Assembler *as, const char *name, SymbolKind kind);
Value symbol_value(Assembler *as, const char *name);

// built_ins.c
typedef void BuiltInVisitor(void *context, const char *name, Value value);
void built_ins_visit(const TextFormat *format, BuiltInVisitor *visit, void *context);
// False when there is no such function.
bool built_in_call(Assembler *as, const char *name, const Value *values, int count, Value *result);

// expression.c
Value expression_read(Assembler *as);
int64_t expression_read_integer(Assembler *as, const char *what, int64_t least, int64_t most);

// arguments.c
typedef struct Parameters {
    const char *owner;
    const char *names[MOST_ARGUMENTS];
    int count;
    int positional; // the rest are given by name only
} Parameters;

// Fills one value for each parameter, VALUE_NONE where it is left out.
void arguments_read(Assembler *as, const Parameters *parameters, Value *values);
_Noreturn void arguments_fail_missing(Assembler *as, const Parameters *parameters, int index);
// Reads a call's arguments, and enters the routine: `scope` becomes the current one, with the
// parameters in it, and the next token is the body's first. Returns the token after the call.
const Token *routine_enter(Assembler *as, const Symbol *routine, Scope *scope);

// statement.c
void statement_run(Assembler *as);
// Statements in braces. Only the second gives them names and local variables of their own.
void braces_run(Assembler *as);
void braces_run_in_scope(Assembler *as);
void braces_skip(Assembler *as);
// Takes the "else" that follows a branch, on its line or the next.
bool else_accept(Assembler *as);
void source_run(Assembler *as, const Source *source);

// assembler.c
void import_run(Assembler *as);

// operands.c
// Appends the operands, and returns their variable mask.
uint16_t operands_write(Assembler *as, const Signature *signature, const Value *values,
                        Buffer *out);
// Reads arguments for a signature, with its defaults.
void record_read(Assembler *as, const char *owner, const Signature *signature, Value *values);
// Both steps, for a statement that is one fixed record.
void record_run(Assembler *as, const char *owner, const char *signature, Buffer *out);
// Fails once a part of the file passes the limit.
void output_check(Assembler *as, size_t size);

// code.c
// Reads a body in braces, and appends its code and end mark.
void code_read(Assembler *as, Machine machine, Buffer *code);
void code_write_empty(Machine machine, Buffer *code);
// Takes a time, label, mask or the like. False when the next statement is not one of them.
bool code_prefix(Assembler *as);
// Takes an instruction, or the like. False when there is none of that name.
bool code_statement(Assembler *as, const char *keyword);
// One value for each operand.
void code_write(Assembler *as, const OpcodeInfo *opcode, const Value *values);
void label_define(Assembler *as, const Scope *scope, const char *name);
VariableSet *block_mentions(Assembler *as);

// control.c: what is worked out as the script runs.
bool control_statement(Assembler *as, const char *keyword);
void control_assignment(Assembler *as);
void control_if(Assembler *as, Value condition);

// numbering.c: the tables of subs, scripts and so on.
typedef struct Numbering {
    const char *noun;
    int first; // lower numbers belong to an earlier table
    int limit;
    Buffer *offsets;
} Numbering;

#define UNUSED_NUMBER UINT32_MAX

Numbering numbering_begin(Assembler *as, const char *noun, int first, int limit);
int numbering_count(const Numbering *numbering);
uint32_t numbering_offset(const Numbering *numbering, int index);
// Reads "[NAME] [at NUMBER]" and defines the name. Returns the number.
int numbering_declare(Assembler *as, const Numbering *numbering);
void numbering_set(Assembler *as, Numbering *numbering, int number, size_t offset);
// Takes "= OTHER" if that comes next, and gives `number` the other's offset.
bool numbering_accept_alias(Assembler *as, Numbering *numbering, int number);
// A declaration with its code. Returns the number.
int numbering_read_code(Assembler *as, Numbering *numbering, Machine machine, Buffer *code);
// Points unused numbers at `offset`. False when there were none.
bool numbering_fill(Numbering *numbering, size_t offset);
// Fills with an empty script.
void numbering_fill_code(Numbering *numbering, Machine machine, Buffer *code);
// Appends each offset plus `base`.
void numbering_write(const Numbering *numbering, size_t base, Buffer *out);
