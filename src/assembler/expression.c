// Reads expressions, working them out on the way.
#include <errno.h>
#include <stdlib.h>
#include <strings.h>

#include "assembler/assembler.h"
#include "assembler/formats.h"
#include "base/util.h"

// Loosest first. 0 for a token that is no operator.
static int precedence_of(const Token *token) {
    static const char *const LEVELS[][7] = {
        {".."},     {"||"},          {"&&"}, {"==", "!=", "<", "<=", ">", ">="},
        {"|"},      {"^"},           {"&"},  {"<<", ">>"},
        {"+", "-"}, {"*", "/", "%"},
    };
    for (int level = 0; token->kind == TOKEN_MARK && level < COUNT_OF(LEVELS); level++)
        for (const char *const *sign = LEVELS[level]; *sign; sign++)
            if (token_is(token, *sign))
                return level + 1;
    return 0;
}

static Value read_number(Assembler *as, const char *text) {
    bool is_hex = strncasecmp(text, "0x", 2) == 0;
    bool is_float = !is_hex && strpbrk(text, ".eE");
    char *end = NULL;
    errno = 0;
    Value value = is_float ? value_float(strtod(text, &end))
                           : value_integer(strtoll(text, &end, is_hex ? 16 : 10));
    end += is_float && *end == 'f';
    if (*end || errno)
        fail(as->work, *end ? "%.40s is not a number" : "%.40s is out of range", text);
    return value;
}

static Value read_variable(Assembler *as, const char *name) {
    Machine machine = as->block ? as->block->set.machine : as->format->machine;
    InstructionSet set = machine < MACHINE_COUNT ? instruction_set(machine) : (InstructionSet){0};
    char *end = NULL;
    long id = strtol(name, &end, 10);
    for (int i = 0; i < set.variable_count; i++)
        if (strcasecmp(set.variables[i].name, name) == 0 || (!*end && set.variables[i].id == id))
            return (Value){.kind = VALUE_VARIABLE, .integer = set.variables[i].id};
    fail(as->work, "there is no variable $%.40s%s", name,
         set.variable_count ? "" : ", nor any here");
}

// Values with commas between them, after their opening bracket.
static Value read_items(Assembler *as, const char *closing) {
    const Token *end = token_after_closing(as, as->next - 1);
    int64_t most = 1;
    for (const Token *token = as->next; token < end; token++)
        most += token_is(token, ",");
    Value *items = value_items(as->work, most);
    int count = 0;
    while (!token_is(as->next, closing)) {
        items[count++] = expression_read(as);
        if (!token_accept(as, ","))
            break;
    }
    token_expect(as, closing);
    return (Value){.kind = VALUE_LIST, .items = items, .count = count};
}

static Value read_call(Assembler *as, const Token *name) {
    const Symbol *function = symbol_find(as, name->text, SYMBOL_FUNCTION);
    Value result;
    if (!function) {
        token_take(as);
        Value arguments = read_items(as, ")");
        if (!built_in_call(as, name->text, arguments.items, arguments.count, &result))
            fail(as->work, "there is no function %s", name->text);
        return result;
    }
    const Scope *outer = as->scope;
    Scope scope;
    const Token *after = routine_enter(as, function, &scope);
    Frame frame = {name, name->text, as->work->frame};
    as->work->frame = &frame;
    token_expect(as, "=");
    result = expression_read(as);
    if (!token_ends_statement(as->next))
        token_unexpected(as, "an operator");
    as->work->frame = frame.outer;
    as->work->at = name;
    as->scope = outer;
    as->next = after;
    return result;
}

static Value read_simple(Assembler *as) {
    const Token *token = as->next;
    if (token_accept(as, "["))
        return read_items(as, "]");
    if (token_accept(as, "(")) {
        Value value = expression_read(as);
        token_expect(as, ")");
        return value;
    }
    if (token->kind == TOKEN_MARK || token_ends_statement(token))
        token_unexpected(as, "a value");
    token_take(as);
    if (token->kind == TOKEN_NUMBER)
        return read_number(as, token->text);
    if (token->kind == TOKEN_VARIABLE)
        return read_variable(as, token->text);
    if (token->kind == TOKEN_STRING)
        return (Value){.kind = VALUE_STRING, .text = token->text, .path = token->path};
    return token_is(as->next, "(") ? read_call(as, token) : symbol_value(as, token->text);
}

static Value read_index(Assembler *as, Value list) {
    Value index = expression_read(as);
    token_expect(as, "]");
    if (list.kind == VALUE_PENDING || index.kind == VALUE_PENDING)
        return list.kind == VALUE_PENDING ? list : index;
    if (list.kind != VALUE_LIST)
        fail(as->work, "only a list has items, and this is %s", value_noun(list));
    return list.items[value_as_integer(as->work, index, "the index", 0, list.count - 1)];
}

static Value read_unary(Assembler *as) {
    workspace_enter(as->work);
    const Token *token = as->next;
    Value value;
    if (token->kind == TOKEN_MARK && !token->text[1] && strchr("+-!~", token->text[0])) {
        token_take(as);
        value = value_apply_unary(as->work, token->text[0], read_unary(as));
    } else {
        value = read_simple(as);
        while (token_accept(as, "["))
            value = read_index(as, value);
    }
    workspace_leave(as->work);
    return value;
}

static Value read_tighter_than(Assembler *as, int loosest) {
    Value left = read_unary(as);
    for (int precedence; (precedence = precedence_of(as->next)) > loosest;) {
        const char *sign = token_take(as)->text;
        Value right = read_tighter_than(as, precedence);
        left = value_apply(as->work, sign, left, right);
    }
    return left;
}

Value expression_read(Assembler *as) {
    return read_tighter_than(as, 0);
}

int64_t expression_read_integer(Assembler *as, const char *what, int64_t least, int64_t most) {
    return value_as_integer(as->work, value_settled(as->work, expression_read(as)), what, least,
                            most);
}
