// The memory, sources and failure exit of one assembly. An error leaves by a long jump, so all that
// the assembler allocates belongs to the workspace and is freed with it.
#pragma once

#include <setjmp.h>

#include "assembler/text.h"

typedef enum TokenKind {
    TOKEN_END,   // of the source
    TOKEN_BREAK, // between statements
    TOKEN_NAME,
    TOKEN_VARIABLE, // its text has no "$"
    TOKEN_NUMBER,
    TOKEN_STRING, // its text has no quotes, but keeps its escapes
    TOKEN_MARK,
} TokenKind;

typedef struct Token {
    const char *text;
    const char *path;
    int line;
    TokenKind kind;
} Token;

typedef struct Source {
    const char *path;
    const Token *tokens;
    struct Source *next;
} Source;

// A macro call, include or import that is under way.
typedef struct Frame {
    const Token *at;
    const char *what;
    const struct Frame *outer;
} Frame;

typedef struct Workspace {
    TextFiles files;
    Error *error;
    jmp_buf failure;
    const Token *at; // where an error would be
    const Frame *frame;
    Source *sources;
    const Source *prelude; // what the command line defines
    struct OwnedBuffer *buffers;
    Buffer *arena;
    size_t allocated, text_size, token_count;
    long steps;
    int depth;
} Workspace;

__attribute__((format(printf, 2, 3))) _Noreturn void fail(Workspace *work, const char *format, ...);
// Counts work against the limit.
void workspace_spend(Workspace *work, size_t steps);
// Around anything that nests.
void workspace_enter(Workspace *work);
void workspace_leave(Workspace *work);

// Zero-filled.
void *workspace_allocate(Workspace *work, size_t size);
Buffer *workspace_buffer(Workspace *work);
const char *workspace_text(Workspace *work, const void *text, size_t length);
void workspace_free(Workspace *work);

// The path of what `name` means in the source at `from`.
const char *workspace_find(Workspace *work, const char *from, const char *name);
void workspace_read(Workspace *work, const char *path, Buffer *contents);
// Each file is read and split only once.
const Source *workspace_source(Workspace *work, const char *from, const char *name);
const Source *source_from_text(Workspace *work, const char *path, Bytes text);
