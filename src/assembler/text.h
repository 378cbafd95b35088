// The game's scripts as text, both ways. docs/making-games/scripting.md describes the language.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { TEXT_SIZE_LIMIT = 64 << 20 }; // of all sources together, and of the result

typedef struct TextFormat TextFormat;

// For "ecl", "anm", "std", "msg" or "sht". Both give NULL when there is none.
const TextFormat *text_format_named(const char *kind);
// By the extension before any ".txt". The game's own dialogue is named like msg1a.dat.
const TextFormat *text_format_of_path(const char *path);

// How the assembler reaches files.
typedef struct TextFiles {
    void *context;
    // Appends, with buffer_printf, the one path of the file that `name` means in the source at
    // `from`. False when there is none.
    bool (*find)(void *context, const char *from, const char *name, Buffer *path);
    bool (*read)(void *context, const char *path, Buffer *contents, Error *error);
} TextFiles;

typedef struct AssembleJob {
    const TextFormat *format;
    const char *path; // of the source, for errors and includes
    Bytes source;
    const char *prelude; // statements to run first, or NULL
    TextFiles files;     // may be all NULL
} AssembleJob;

// Appends the file to `out`.
bool text_assemble(const AssembleJob *job, Buffer *out, Error *error);

typedef struct DisassembleJob {
    const TextFormat *format;
    Bytes file;
    // Stores the PNG of an entry's texture, and appends the name by which the text finds it. NULL
    // keeps the pixels in the text.
    bool (*store_texture)(void *context, int entry, Bytes png, Buffer *name, Error *error);
    void *context;
} DisassembleJob;

// Appends the text to `out`.
bool text_disassemble(const DisassembleJob *job, Buffer *out, Error *error);

// Appends docs/making-games/opcodes.md.
void text_write_reference(Buffer *out);
