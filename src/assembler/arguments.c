// The arguments of instructions, macros and functions: by position, then by name.
#include "assembler/assembler.h"

static const char *names_of(Assembler *as, const Parameters *parameters, int count) {
    Buffer *names = workspace_buffer(as->work);
    buffer_printf(names, "%s", count ? "" : "nothing");
    for (int i = 0; i < count; i++)
        buffer_printf(names, "%s%s", i ? ", " : "", parameters->names[i]);
    return (const char *)names->data;
}

_Noreturn void arguments_fail_missing(Assembler *as, const Parameters *parameters, int index) {
    fail(as->work, "%s needs %s; it takes %s", parameters->owner, parameters->names[index],
         names_of(as, parameters, parameters->positional));
}

static int read_name(Assembler *as, const Parameters *parameters) {
    const char *name = token_take(as)->text;
    token_take(as);
    for (int i = 0; i < parameters->count; i++)
        if (strcmp(parameters->names[i], name) == 0)
            return i;
    fail(as->work, "%s has no operand named %s; it takes %s", parameters->owner, name,
         names_of(as, parameters, parameters->positional));
}

static void read_list(Assembler *as, const Parameters *parameters, Value *values) {
    for (int i = 0; i < parameters->count; i++)
        values[i] = (Value){0};
    bool by_name = false;
    for (int position = 0; !token_ends_statement(as->next) && !token_is(as->next, ")");
         position++) {
        if (position > 0 && !token_accept(as, ","))
            token_unexpected(as, "a comma");
        int index = position;
        if (as->next->kind == TOKEN_NAME && token_is(as->next + 1, "=")) {
            index = read_name(as, parameters);
            by_name = true;
        } else if (by_name) {
            token_unexpected(as, "NAME = VALUE, as an earlier operand was given by name");
        } else if (position >= parameters->positional) {
            fail(as->work, "%s has too many operands; it takes %s", parameters->owner,
                 names_of(as, parameters, parameters->positional));
        }
        if (values[index].kind != VALUE_NONE)
            fail(as->work, "%s is given twice", parameters->names[index]);
        values[index] = expression_read(as);
    }
}

static void read_enclosed(Assembler *as, const Parameters *parameters, Value *values) {
    token_expect(as, "(");
    read_list(as, parameters, values);
    token_expect(as, ")");
}

void arguments_read(Assembler *as, const Parameters *parameters, Value *values) {
    if (token_is(as->next, "(") && token_ends_statement(token_after_closing(as, as->next)))
        read_enclosed(as, parameters, values);
    else
        read_list(as, parameters, values);
}

static void skip_default(Assembler *as) {
    while (!token_is(as->next, ",") && !token_is(as->next, ")") && !token_ends_statement(as->next))
        if (token_is(as->next, "(") || token_is(as->next, "["))
            as->next = token_after_closing(as, as->next);
        else
            token_take(as);
}

// Leaves the next token at the body. `defaults` receives where each starts, or NULL.
static void read_parameters(Assembler *as, Parameters *parameters, const Token **defaults) {
    for (; !token_accept(as, ")"); parameters->count++) {
        if (parameters->count == MOST_ARGUMENTS)
            fail(as->work, "there can be at most %d parameters", MOST_ARGUMENTS);
        if (parameters->count > 0)
            token_expect(as, ",");
        parameters->names[parameters->count] = token_expect_name(as);
        defaults[parameters->count] = token_accept(as, "=") ? as->next : NULL;
        if (defaults[parameters->count])
            skip_default(as);
    }
    parameters->positional = parameters->count;
}

const Token *routine_enter(Assembler *as, const Symbol *routine, Scope *scope) {
    const Token *call = as->next;
    Parameters parameters = {.owner = routine->name};
    const Token *defaults[MOST_ARGUMENTS];
    as->next = routine->routine.parameters;
    if (as->next[-1].kind == TOKEN_MARK) // a macro may do without parentheses
        read_parameters(as, &parameters, defaults);
    const Token *body = as->next;

    as->work->at = call - 1;
    as->next = call;
    Value *values = value_items(as->work, parameters.count);
    (routine->kind == SYMBOL_FUNCTION ? read_enclosed : arguments_read)(as, &parameters, values);
    const Token *after = as->next;
    *scope = scope_inside(as, routine->routine.scope);
    as->scope = scope;
    for (int i = 0; i < parameters.count; i++) {
        if (values[i].kind == VALUE_NONE && !defaults[i]) {
            as->work->at = call - 1;
            arguments_fail_missing(as, &parameters, i);
        }
        if (values[i].kind == VALUE_NONE) {
            as->next = defaults[i];
            values[i] = expression_read(as);
        }
        symbol_define(as, scope, parameters.names[i], SYMBOL_CONSTANT)->value = values[i];
    }
    as->next = body;
    return after;
}
