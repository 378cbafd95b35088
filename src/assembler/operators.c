// The operators of constant expressions.
#include "assembler/value.h"

#include <math.h>
#include <stdio.h>

enum { LIST_LIMIT = 65536, LONGEST_SHIFT = 62, DIGITS_SIZE = 24 };

static bool is(const char *sign, const char *wanted) {
    return strcmp(sign, wanted) == 0;
}

Value *value_items(Workspace *work, int64_t count) {
    if (count > LIST_LIMIT)
        fail(work, "a list holds at most %d items", LIST_LIMIT);
    workspace_spend(work, (size_t)count);
    return workspace_allocate(work, (size_t)count * sizeof(Value));
}

static Value list_of(const Value *items, int count) {
    return (Value){.kind = VALUE_LIST, .items = items, .count = count};
}

Value value_apply_unary(Workspace *work, char sign, Value value) {
    if (sign == '+')
        return value;
    if (sign == '!')
        return value_apply(work, "==", value, value_integer(0));
    return value_apply(work, sign == '~' ? "^" : "*", value, value_integer(-1));
}

static Value apply_to_items(Workspace *work, const char *sign, Value left, Value right) {
    bool left_is_list = left.kind == VALUE_LIST;
    bool right_is_list = right.kind == VALUE_LIST;
    if (left_is_list && right_is_list && left.count != right.count)
        fail(work, "these lists differ in length: %d and %d", left.count, right.count);
    int count = left_is_list ? left.count : right.count;
    Value *items = value_items(work, count);
    workspace_enter(work);
    for (int i = 0; i < count; i++)
        items[i] = value_apply(work, sign, left_is_list ? left.items[i] : left,
                               right_is_list ? right.items[i] : right);
    workspace_leave(work);
    return list_of(items, count);
}

static Value make_range(Workspace *work, Value from, Value to) {
    int64_t first = value_as_integer(work, from, "a range's start", INT32_MIN, INT32_MAX);
    int64_t end = value_as_integer(work, to, "a range's end", INT32_MIN, INT32_MAX);
    int64_t count = end > first ? end - first : 0;
    Value *items = value_items(work, count);
    for (int i = 0; i < count; i++)
        items[i] = value_integer(first + i);
    return list_of(items, (int)count);
}

static const char *joinable_text(Workspace *work, Value value, char digits[DIGITS_SIZE]) {
    if (value.kind == VALUE_STRING)
        return value.text;
    (void)snprintf(
        digits, DIGITS_SIZE, "%lld",
        (long long)value_as_integer(work, value, "what joins a string", INT32_MIN, UINT32_MAX));
    return digits;
}

static Value apply_to_strings(Workspace *work, const char *sign, Value left, Value right) {
    if (is(sign, "==") || is(sign, "!=")) {
        bool equal = left.kind == right.kind && is(left.text, right.text);
        return value_integer(equal == is(sign, "=="));
    }
    if (!is(sign, "+"))
        fail(work, "%s does not apply to strings", sign);
    char digits[DIGITS_SIZE];
    const char *head = joinable_text(work, left, digits);
    const char *tail = joinable_text(work, right, digits);
    size_t size = strlen(head) + strlen(tail) + 1;
    char *text = workspace_allocate(work, size);
    (void)snprintf(text, size, "%s%s", head, tail);
    Value joined = left.kind == VALUE_STRING ? left : right;
    joined.text = text;
    return joined;
}

static Value defer(Workspace *work, const char *sign, Value left, Value right) {
    if (left.kind == VALUE_OPERATION || right.kind == VALUE_OPERATION)
        fail(work, "an instruction works out one operator on variables; split this into steps, or "
                   "put the constant part in parentheses");
    Value *items = value_items(work, 2);
    items[0] = left;
    items[1] = right;
    return (Value){.kind = VALUE_OPERATION, .text = sign, .items = items, .count = 2};
}

// -1 for any other operator.
static int truth_of(const char *sign, double a, double b) {
    if (is(sign, "&&") || is(sign, "||"))
        return sign[0] == '&' ? a != 0 && b != 0 : a != 0 || b != 0;
    if (is(sign, "==") || is(sign, "!="))
        return (a == b) == (sign[0] == '=');
    if (is(sign, "<") || is(sign, "<="))
        return a < b || (sign[1] && a == b);
    if (is(sign, ">") || is(sign, ">="))
        return a > b || (sign[1] && a == b);
    return -1;
}

static int64_t integer_result(Workspace *work, const char *sign, int64_t a, int64_t b) {
    if ((sign[0] == '<' || sign[0] == '>') && (b < 0 || b > LONGEST_SHIFT))
        fail(work, "a shift must be by 0 to %d", LONGEST_SHIFT);
    switch (sign[0]) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '/':
        return b == -1 ? -a : a / b;
    case '%':
        return b == -1 ? 0 : a % b;
    case '&':
        return a & b;
    case '|':
        return a | b;
    case '^':
        return a ^ b;
    case '<':
        return (int64_t)((uint64_t)a << b);
    default:
        return a >> b;
    }
}

static double float_result(Workspace *work, const char *sign, double a, double b) {
    switch (sign[0]) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '/':
        return a / b;
    case '%':
        return fmod(a, b);
    default:
        fail(work, "%s takes integers", sign);
    }
}

static Value apply_to_numbers(Workspace *work, const char *sign, Value left, Value right) {
    double a = value_as_number(work, left, "what an operator works on");
    double b = value_as_number(work, right, "what an operator works on");
    int truth = truth_of(sign, a, b);
    if (truth >= 0)
        return value_integer(truth);
    if ((sign[0] == '/' || sign[0] == '%') && b == 0)
        fail(work, "this divides by zero");
    if (left.kind == VALUE_INTEGER && right.kind == VALUE_INTEGER)
        return value_integer(integer_result(work, sign, left.integer, right.integer));
    return value_float(float_result(work, sign, a, b));
}

static bool either_is(ValueKind kind, Value left, Value right) {
    return left.kind == kind || right.kind == kind;
}

Value value_apply(Workspace *work, const char *sign, Value left, Value right) {
    if (either_is(VALUE_VARIABLE, left, right) || either_is(VALUE_OPERATION, left, right))
        return defer(work, sign, left, right);
    if (either_is(VALUE_LIST, left, right) && !is(sign, ".."))
        return apply_to_items(work, sign, left, right);
    if (either_is(VALUE_PENDING, left, right))
        return left.kind == VALUE_PENDING ? left : right;
    if (is(sign, ".."))
        return make_range(work, left, right);
    if (either_is(VALUE_STRING, left, right))
        return apply_to_strings(work, sign, left, right);
    return apply_to_numbers(work, sign, left, right);
}
