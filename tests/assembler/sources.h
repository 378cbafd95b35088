// Assembles and disassembles text held in the test.
#pragma once

#include "assembler/text.h"
#include "support/test.h"

// Sources can include or import this one, under any name that starts with "other".
extern const char *other_source;

// The source is called "test". Frees nothing.
bool try_assemble_bytes(const char *kind, Bytes source, Buffer *out, Error *error);
// Both fail the test on an error.
Buffer assembled(const char *kind, const char *source);
Buffer disassembled(const char *kind, Bytes file);

// Both sources give the same file.
void assert_means(const char *kind, const char *source, const char *plain);
void assert_error(const char *kind, const char *source, const char *words);
void assert_round_trip(const char *kind, Bytes file);
