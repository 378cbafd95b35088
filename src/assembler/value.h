// What expressions give.
#pragma once

#include "assembler/workspace.h"

typedef enum ValueKind {
    VALUE_NONE,    // an argument that was left out
    VALUE_PENDING, // depends on `text`, a name that the first pass has not met yet
    VALUE_INTEGER,
    VALUE_FLOAT,
    VALUE_BITS,      // an operand's 32 bits, in `integer`
    VALUE_STRING,    // `text`, with its escapes
    VALUE_LIST,      // `count` of `items`
    VALUE_VARIABLE,  // its id is in `integer`
    VALUE_LABEL,     // `integer` bytes into the script numbered `block`, at `time`
    VALUE_OPERATION, // the operator `text` on two `items`, to be worked out as the script runs
} ValueKind;

typedef struct Value {
    ValueKind kind;
    int count;
    int64_t integer;
    double real;
    const char *text;
    const char *path; // of the source that a string was written in
    const struct Value *items;
    int32_t time;
    int block;
    bool is_local; // a variable that the assembler picked
} Value;

static inline Value value_integer(int64_t integer) {
    return (Value){.kind = VALUE_INTEGER, .integer = integer};
}

static inline Value value_float(double real) {
    return (Value){.kind = VALUE_FLOAT, .real = real};
}

static inline Value value_or(Value value, Value fallback) {
    return value.kind == VALUE_NONE ? fallback : value;
}

// Such as "a string", for errors.
const char *value_noun(Value value);

// Each fails, naming `what`, for any other kind of value. A pending one gives a stand-in.
double value_as_number(Workspace *work, Value value, const char *what);
int64_t value_as_integer(Workspace *work, Value value, const char *what, int64_t least,
                         int64_t most);
// For values that decide what is assembled, and so cannot wait for the second pass.
Value value_settled(Workspace *work, Value value);
// Text with its escapes resolved. The result lasts as long as the workspace.
const char *value_as_utf8(Workspace *work, Value value, const char *what);
// Both append to `out`.
void value_as_cp932(Workspace *work, Value value, const char *what, Buffer *out);
void value_as_hex_bytes(Workspace *work, Value value, const char *what, Buffer *out);

Value value_apply_unary(Workspace *work, char sign, Value value);
Value value_apply(Workspace *work, const char *sign, Value left, Value right);
// Fails past the limit on a list's length.
Value *value_items(Workspace *work, int64_t count);
