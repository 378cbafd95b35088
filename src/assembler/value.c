#include "assembler/value.h"

#include <ctype.h>
#include <math.h>

#include "formats/cp932.h"

enum { BYTES_A_STEP = 64 };

const char *value_noun(Value value) {
    static const char *const NOUNS[] = {
        [VALUE_NONE] = "nothing",
        [VALUE_PENDING] = "a name that is not defined yet",
        [VALUE_INTEGER] = "an integer",
        [VALUE_FLOAT] = "a float",
        [VALUE_BITS] = "bits",
        [VALUE_STRING] = "a string",
        [VALUE_LIST] = "a list",
        [VALUE_VARIABLE] = "a variable",
        [VALUE_LABEL] = "a label",
        [VALUE_OPERATION] = "arithmetic on a variable (assign that to another variable first)",
    };
    return NOUNS[value.kind];
}

static _Noreturn void wrong_kind(Workspace *work, Value value, const char *what,
                                 const char *wanted) {
    if (value.kind == VALUE_NONE)
        fail(work, "%s is missing", what);
    fail(work, "%s must be %s, not %s", what, wanted, value_noun(value));
}

double value_as_number(Workspace *work, Value value, const char *what) {
    if (value.kind == VALUE_FLOAT)
        return value.real;
    if (value.kind != VALUE_INTEGER && value.kind != VALUE_PENDING)
        wrong_kind(work, value, what, "a number");
    return (double)value.integer;
}

int64_t value_as_integer(Workspace *work, Value value, const char *what, int64_t least,
                         int64_t most) {
    if (value.kind == VALUE_PENDING)
        return least > 0 ? least : 0;
    double number = value_as_number(work, value, what);
    if (number != floor(number))
        fail(work, "%s must be a whole number, not %g; int() rounds towards zero", what, number);
    if (number < (double)least || number > (double)most)
        fail(work, "%s must be from %lld to %lld, not %.0f", what, (long long)least,
             (long long)most, number);
    return (int64_t)number;
}

Value value_settled(Workspace *work, Value value) {
    if (value.kind == VALUE_PENDING)
        fail(work, "%s must be defined before this line", value.text);
    return value;
}

static const char *text_of(Workspace *work, Value value, const char *what) {
    if (value.kind == VALUE_PENDING)
        return "";
    if (value.kind != VALUE_STRING)
        wrong_kind(work, value, what, "a string");
    workspace_spend(work, strlen(value.text) / BYTES_A_STEP);
    return value.text;
}

static uint8_t hex_byte(Workspace *work, const char *digits) {
    int byte = 0;
    for (int i = 0; i < 2; i++) {
        int digit = tolower((unsigned char)digits[i]);
        if (!isxdigit(digit))
            fail(work, "a byte takes two hex digits");
        byte = byte * 16 + (isdigit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    return (uint8_t)byte;
}

// Returns where the escape ends.
static const char *append_escape(Workspace *work, const char *at, Buffer *out) {
    switch (at[1]) {
    case 'x':
        buffer_u8(out, hex_byte(work, at + 2));
        return at + strlen("\\x00");
    case 'n':
    case 't':
        buffer_u8(out, at[1] == 'n' ? '\n' : '\t');
        return at + 2;
    case '"':
    case '\\':
        buffer_u8(out, (uint8_t)at[1]);
        return at + 2;
    default:
        fail(work, "a string has an unknown escape; write \\\\ for a backslash, and / in paths");
    }
}

static void append_text(Workspace *work, const char *text, bool as_cp932, Buffer *out) {
    for (const char *at = text; *at;) {
        Bytes plain = {(const uint8_t *)at, strcspn(at, "\\")};
        if (!as_cp932)
            buffer_append(out, plain.data, plain.size);
        else if (!cp932_from_utf8(plain, out))
            fail(work, "a string has a character that CP932 lacks, or this file is not UTF-8");
        at += plain.size;
        if (*at)
            at = append_escape(work, at, out);
    }
}

const char *value_as_utf8(Workspace *work, Value value, const char *what) {
    const char *text = text_of(work, value, what);
    if (!strchr(text, '\\'))
        return text;
    // Escapes only shrink, so the buffer stays in the room that it is given.
    size_t room = strlen(text) + 1;
    Buffer plain = {workspace_allocate(work, room), 0, room};
    append_text(work, text, false, &plain);
    return (const char *)plain.data;
}

void value_as_cp932(Workspace *work, Value value, const char *what, Buffer *out) {
    append_text(work, text_of(work, value, what), true, out);
}

void value_as_hex_bytes(Workspace *work, Value value, const char *what, Buffer *out) {
    for (const char *at = text_of(work, value, what); *(at += strspn(at, " ")); at += 2)
        buffer_u8(out, hex_byte(work, at));
}
