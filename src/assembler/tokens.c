// The assembler's place in the tokens.
#include "assembler/assembler.h"

const Token *token_take(Assembler *as) {
    const Token *token = as->next;
    as->work->at = token;
    workspace_spend(as->work, 1);
    if (token->kind != TOKEN_END)
        as->next++;
    return token;
}

bool token_is(const Token *token, const char *text) {
    return (token->kind == TOKEN_MARK || token->kind == TOKEN_NAME) && token->text[0] == text[0] &&
           strcmp(token->text, text) == 0;
}

bool token_accept(Assembler *as, const char *text) {
    if (!token_is(as->next, text))
        return false;
    token_take(as);
    return true;
}

_Noreturn void token_unexpected(Assembler *as, const char *wanted) {
    const Token *token = token_take(as);
    if (token->kind == TOKEN_END || token->kind == TOKEN_BREAK)
        fail(as->work, "expected %s, but the %s ends", wanted,
             token->kind == TOKEN_END ? "file" : "statement");
    const char *quote = token->kind == TOKEN_STRING ? "\"" : "";
    fail(as->work, "expected %s, not %s%.40s%s", wanted,
         token->kind == TOKEN_VARIABLE ? "$" : quote, token->text, quote);
}

void token_expect(Assembler *as, const char *text) {
    if (!token_accept(as, text))
        token_unexpected(as, text);
}

const char *token_expect_name(Assembler *as) {
    if (as->next->kind != TOKEN_NAME)
        token_unexpected(as, "a name");
    return token_take(as)->text;
}

bool token_ends_statement(const Token *token) {
    return token->kind == TOKEN_BREAK || token->kind == TOKEN_END || token_is(token, "}");
}

const Token *token_after_closing(Assembler *as, const Token *opening) {
    int depth = 0;
    for (const Token *token = opening; token->kind != TOKEN_END; token++) {
        if (token->kind != TOKEN_MARK)
            continue;
        depth += (strchr("([{", token->text[0]) != NULL) - (strchr(")]}", token->text[0]) != NULL);
        if (depth == 0) {
            workspace_spend(as->work, (size_t)(token - opening) / 4);
            return token + 1;
        }
    }
    as->work->at = opening;
    fail(as->work, "this %s, or a bracket after it, is never closed", opening->text);
}
