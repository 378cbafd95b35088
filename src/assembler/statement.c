// The statements that all kinds of file share, which are worked out while assembling.
#include "assembler/assembler.h"
#include "assembler/formats.h"
#include "base/util.h"

static void run_until(Assembler *as, const Token *opening) {
    workspace_enter(as->work);
    while (as->next->kind != TOKEN_END && !token_is(as->next, "}"))
        if (as->next->kind == TOKEN_BREAK)
            token_take(as);
        else
            statement_run(as);
    workspace_leave(as->work);
    const Token *closing = token_take(as);
    if (opening && closing->kind == TOKEN_END) {
        as->work->at = opening;
        fail(as->work, "this { is never closed");
    }
    if (!opening && closing->kind != TOKEN_END)
        fail(as->work, "this } closes nothing");
}

void source_run(Assembler *as, const Source *source) {
    const Token *after = as->next;
    as->next = source->tokens;
    run_until(as, NULL);
    as->next = after;
}

static const Token *after_breaks(const Token *token) {
    while (token->kind == TOKEN_BREAK)
        token++;
    return token;
}

// The brace may stand on a line of its own.
static const Token *expect_brace(Assembler *as) {
    if (token_is(after_breaks(as->next), "{"))
        as->next = after_breaks(as->next);
    token_expect(as, "{");
    return as->next - 1;
}

void braces_run(Assembler *as) {
    run_until(as, expect_brace(as));
}

void braces_skip(Assembler *as) {
    as->next = token_after_closing(as, expect_brace(as));
}

// Local variables that the braces take are free again after them.
static void braces_run_and_release(Assembler *as) {
    VariableSet locals = as->block ? as->block->locals : (VariableSet){0};
    braces_run(as);
    if (as->block)
        as->block->locals = locals;
}

void braces_run_in_scope(Assembler *as) {
    Scope scope = scope_inside(as, as->scope);
    as->scope = &scope;
    braces_run_and_release(as);
    as->scope = scope.outer;
}

bool else_accept(Assembler *as) {
    if (token_is(after_breaks(as->next), "else"))
        as->next = after_breaks(as->next);
    return token_accept(as, "else");
}

static void define_routine(Assembler *as, const char *name, SymbolKind kind) {
    bool enclosed = token_is(as->next, "(");
    symbol_define(as, as->scope, name, kind)->routine = (Routine){as->next + enclosed, as->scope};
    if (enclosed)
        as->next = token_after_closing(as, as->next);
}

static void run_const(Assembler *as) {
    const char *name = token_expect_name(as);
    if (token_is(as->next, "(")) {
        define_routine(as, name, SYMBOL_FUNCTION);
        token_expect(as, "=");
        while (!token_ends_statement(as->next))
            token_take(as);
        return;
    }
    token_expect(as, "=");
    Value value = expression_read(as);
    symbol_define(as, as->scope, name, SYMBOL_CONSTANT)->value = value;
}

static void run_enum(Assembler *as) {
    int64_t next = 0;
    do {
        const char *name = token_expect_name(as);
        if (token_accept(as, "="))
            next = expression_read_integer(as, name, INT32_MIN, UINT32_MAX);
        symbol_define(as, as->scope, name, SYMBOL_CONSTANT)->value = value_integer(next++);
    } while (token_accept(as, ","));
}

static void run_macro(Assembler *as) {
    define_routine(as, token_expect_name(as), SYMBOL_MACRO);
    braces_skip(as);
}

static void call_macro(Assembler *as, const Token *name, const Symbol *macro) {
    const Scope *outer = as->scope;
    Scope scope;
    const Token *after = routine_enter(as, macro, &scope);
    Frame frame = {name, name->text, as->work->frame};
    as->work->frame = &frame;
    braces_run_and_release(as);
    as->work->frame = frame.outer;
    as->scope = outer;
    as->next = after;
}

static void run_for(Assembler *as) {
    const char *name = token_expect_name(as);
    token_expect(as, "in");
    Value list = value_settled(as->work, expression_read(as));
    if (list.kind != VALUE_LIST)
        fail(as->work, "for takes a list or a range such as 0..8, not %s", value_noun(list));
    const Token *body = as->next;
    for (int i = 0; i < list.count; i++) {
        Scope scope = scope_inside(as, as->scope);
        symbol_define(as, &scope, name, SYMBOL_CONSTANT)->value = list.items[i];
        as->scope = &scope;
        braces_run_and_release(as);
        as->scope = scope.outer;
        as->next = body;
    }
    braces_skip(as);
}

static void skip_branches(Assembler *as) {
    do {
        while (!token_is(as->next, "{") && !token_ends_statement(as->next))
            token_take(as);
        braces_skip(as);
    } while (else_accept(as));
}

static void run_if(Assembler *as) {
    do {
        Value condition = value_settled(as->work, expression_read(as));
        if (as->block && (condition.kind == VALUE_OPERATION || condition.kind == VALUE_VARIABLE)) {
            control_if(as, condition);
            return;
        }
        if (value_as_number(as->work, condition, "the condition") != 0) {
            braces_run(as);
            if (else_accept(as))
                skip_branches(as);
            return;
        }
        braces_skip(as);
        if (!else_accept(as))
            return;
    } while (token_accept(as, "if"));
    braces_run(as);
}

static void run_include(Assembler *as) {
    const Token *at = as->work->at;
    Value name = value_settled(as->work, expression_read(as));
    const Source *source =
        workspace_source(as->work, name.path, value_as_utf8(as->work, name, "the file"));
    // A macro named by the path, which no source can call, marks the file as included.
    if (as->scope == &as->global) {
        if (symbol_find(as, source->path, SYMBOL_MACRO))
            return;
        symbol_define(as, as->scope, source->path, SYMBOL_MACRO);
    }
    Frame frame = {at, "the include", as->work->frame};
    as->work->frame = &frame;
    source_run(as, source);
    as->work->frame = frame.outer;
}

static void run_assert(Assembler *as) {
    Value values[2];
    arguments_read(as, &(Parameters){"assert", {"condition", "message"}, 2, 2}, values);
    if (values[0].kind == VALUE_PENDING ||
        value_as_number(as->work, values[0], "the condition") != 0)
        return;
    fail(as->work, "%s",
         values[1].kind == VALUE_NONE ? "this assertion fails"
                                      : value_as_utf8(as->work, values[1], "the message"));
}

static const struct {
    const char *keyword;
    void (*run)(Assembler *as);
} STATEMENTS[] = {
    {"const", run_const}, {"enum", run_enum},       {"macro", run_macro},   {"for", run_for},
    {"if", run_if},       {"include", run_include}, {"import", import_run}, {"assert", run_assert},
};

static void run_named(Assembler *as) {
    const Token *name = token_take(as);
    for (int i = 0; i < COUNT_OF(STATEMENTS); i++) {
        if (token_is(name, STATEMENTS[i].keyword)) {
            STATEMENTS[i].run(as);
            return;
        }
    }
    const Symbol *macro = symbol_find(as, name->text, SYMBOL_MACRO);
    if (macro && macro->routine.parameters)
        call_macro(as, name, macro);
    else if (as->block && !code_statement(as, name->text))
        fail(as->work, "%s is not an instruction of a %s, nor a macro defined before this line",
             name->text, as->block->set.noun);
    else if (!as->block && !as->format->statement(as, name->text))
        fail(as->work, "%s is not a macro, and what can stand here is %s", name->text,
             as->format->statements);
}

static bool is_assignment(const Token *token) {
    static const char *const SIGNS[] = {"=", "+=", "-=", "*=", "/=", "%="};
    for (int i = 0; token->kind == TOKEN_NAME && i < COUNT_OF(SIGNS); i++)
        if (token_is(token + 1, SIGNS[i]))
            return true;
    return token->kind == TOKEN_VARIABLE;
}

void statement_run(Assembler *as) {
    if (as->block && code_prefix(as))
        return;
    if (as->block && is_assignment(as->next))
        control_assignment(as);
    else if (as->next->kind == TOKEN_NAME)
        run_named(as);
    else
        token_unexpected(as, "a statement");
    if (!token_ends_statement(as->next) && !token_is(as->next - 1, "}"))
        token_unexpected(as, "the statement's end");
}
