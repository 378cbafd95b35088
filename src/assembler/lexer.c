// Splits a source into tokens.
#include "assembler/workspace.h"

#include <ctype.h>

#include "base/util.h"

enum { TOKEN_LIMIT = 2000000, FIRST_NON_ASCII = 0x80 };

#define NO_BREAK_SPACE "\xC2\xA0"

typedef struct Lexer {
    Workspace *work;
    const char *at; // in NUL-terminated text
    Token *place;   // the file and line, where an error finds them
    Buffer *tokens;
    int brackets; // lines run on while any is open
    bool after_comma;
} Lexer;

static size_t length_among(const char *at, const char *const *choices, int count) {
    for (int i = 0; i < count; i++)
        if (strncmp(at, choices[i], strlen(choices[i])) == 0)
            return strlen(choices[i]);
    return 0;
}

static size_t blank_length(const char *at) {
    // With the byte order mark, the ideographic space and DOS's end of file.
    static const char *const BLANKS[] = {
        " ", "\t", "\f", "\xEF\xBB\xBF", NO_BREAK_SPACE, "\xE3\x80\x80", "\x1A"};
    return length_among(at, BLANKS, COUNT_OF(BLANKS));
}

static size_t line_break_length(const char *at) {
    return at[0] == '\r' && at[1] == '\n' ? 2 : at[0] == '\r' || at[0] == '\n';
}

static size_t mark_length(const char *at) {
    static const char *const PAIRS[] = {"==", "!=", "<=", ">=", "<<", ">>", "&&",
                                        "||", "+=", "-=", "*=", "/=", "%=", ".."};
    size_t length = length_among(at, PAIRS, COUNT_OF(PAIRS));
    return length ? length : strchr("+-*/%<>=!~&|^()[]{},:@", *at) != NULL;
}

static bool starts_name(char c) {
    return isalpha((unsigned char)c) || c == '_';
}

static bool continues_word(char c) {
    return starts_name(c) || isdigit((unsigned char)c);
}

static size_t name_length(const char *at) {
    size_t length = 0;
    while (continues_word(at[length]) || (at[length] == '.' && starts_name(at[length + 1])))
        length++;
    return length;
}

static size_t number_length(const char *at) {
    bool is_hex = at[0] == '0' && tolower((unsigned char)at[1]) == 'x';
    size_t length = 1;
    for (;; length++) {
        bool is_point = at[length] == '.' && at[length + 1] != '.';
        bool is_sign = !is_hex && tolower((unsigned char)at[length - 1]) == 'e' &&
                       (at[length] == '+' || at[length] == '-');
        if (!continues_word(at[length]) && !is_point && !is_sign)
            return length;
    }
}

static void add_token(Lexer *lexer, TokenKind kind, const char *text) {
    if (++lexer->work->token_count > TOKEN_LIMIT)
        fail(lexer->work, "the sources go past the limit of %d words and signs", TOKEN_LIMIT);
    Token token = {text, lexer->place->path, lexer->place->line, kind};
    buffer_append(lexer->tokens, &token, sizeof token);
    lexer->after_comma = kind == TOKEN_MARK && text[0] == ',';
}

static void take_token(Lexer *lexer, TokenKind kind, size_t length) {
    add_token(lexer, kind, workspace_text(lexer->work, lexer->at, length));
    lexer->at += length;
}

static void take_string(Lexer *lexer) {
    const char *at = ++lexer->at;
    for (; *at != '"'; at++) {
        at += *at == '\\';
        if (!*at || line_break_length(at))
            fail(lexer->work, "this string has no closing quote on its line");
    }
    // CP932 has no no-break space, and nobody can see one in a pasted line.
    char *text = workspace_allocate(lexer->work, (size_t)(at - lexer->at) + 1);
    for (char *out = text; lexer->at < at; out++) {
        bool is_space = strncmp(lexer->at, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0;
        *out = (char)(is_space ? ' ' : *lexer->at);
        lexer->at += is_space ? strlen(NO_BREAK_SPACE) : 1;
    }
    add_token(lexer, TOKEN_STRING, text);
    lexer->at++;
}

static void skip_long_comment(Lexer *lexer) {
    const char *end = strstr(lexer->at + 2, "*/");
    if (!end)
        fail(lexer->work, "this comment is never closed");
    while (lexer->at < end) {
        size_t length = line_break_length(lexer->at);
        lexer->place->line += length > 0;
        lexer->at += length ? length : 1;
    }
    lexer->at = end + 2;
}

static void take_mark(Lexer *lexer) {
    size_t length = mark_length(lexer->at);
    if ((unsigned char)*lexer->at >= FIRST_NON_ASCII)
        fail(lexer->work, "only ASCII can stand outside strings and comments; look for curly "
                          "quotes, a long dash or a full-width sign");
    if (*lexer->at == '#')
        fail(lexer->work, "# means nothing here; comments start with //");
    if (!length)
        fail(lexer->work, "the character %c (code %d) means nothing here",
             isprint(*lexer->at) ? *lexer->at : '?', *lexer->at);
    if (strchr("([", *lexer->at))
        lexer->brackets++;
    else if (strchr(")]", *lexer->at))
        lexer->brackets = int_max(lexer->brackets - 1, 0);
    take_token(lexer, TOKEN_MARK, length);
}

static void lex_next(Lexer *lexer) {
    const char *at = lexer->at;
    if (starts_name(*at)) {
        take_token(lexer, TOKEN_NAME, name_length(at));
    } else if (isdigit((unsigned char)at[*at == '.'])) {
        take_token(lexer, TOKEN_NUMBER, number_length(at));
    } else if (blank_length(at)) {
        lexer->at += blank_length(at);
    } else if (line_break_length(at)) {
        if (!lexer->brackets && !lexer->after_comma)
            add_token(lexer, TOKEN_BREAK, "");
        lexer->at += line_break_length(at);
        lexer->place->line++;
    } else if (at[0] == '/' && at[1] == '/') {
        lexer->at += strcspn(at, "\r\n");
    } else if (at[0] == '/' && at[1] == '*') {
        skip_long_comment(lexer);
    } else if (*at == ';') {
        take_token(lexer, TOKEN_BREAK, 1);
    } else if (*at == '"') {
        take_string(lexer);
    } else if (*at == '$') {
        lexer->at++;
        take_token(lexer, TOKEN_VARIABLE, name_length(at + 1));
    } else {
        take_mark(lexer);
    }
}

const Source *source_from_text(Workspace *work, const char *path, Bytes text) {
    const Token *outer = work->at;
    Token *place = workspace_allocate(work, sizeof *place);
    *place = (Token){.path = path, .line = 1};
    work->at = place;
    work->text_size += text.size;
    if (work->text_size > TEXT_SIZE_LIMIT)
        fail(work, "the sources go past the limit of %d MiB", TEXT_SIZE_LIMIT >> 20);
    if (text.size && memchr(text.data, 0, text.size))
        fail(work, "this file is UTF-16 or not text at all; save it as UTF-8");

    Buffer *copy = workspace_buffer(work);
    buffer_extend(copy, text.size + 1);
    if (text.size)
        memcpy(copy->data, text.data, text.size);
    Lexer lexer = {work, (const char *)copy->data, place, workspace_buffer(work), 0, false};
    while (*lexer.at)
        lex_next(&lexer);
    add_token(&lexer, TOKEN_END, "");
    buffer_free(copy);

    Source *source = workspace_allocate(work, sizeof *source);
    *source = (Source){path, (const Token *)lexer.tokens->data, work->sources};
    work->sources = source;
    work->at = outer;
    return source;
}
