// Text from files on standard output, where it must stay text: in JSON, or on a terminal.
#pragma once

#include <stdio.h>

#include "base/bytes.h"

// Each prints a quoted string, which is valid JSON and holds no control characters.
void print_quoted(const char *utf8);
// For a CP932 field of `size` bytes that ends at a NUL or with the field.
void print_quoted_field(const char *field, size_t size);
// Without quotes, and with "?" for each control character.
void print_plain(const char *utf8);
void print_plain_to(FILE *stream, const char *utf8);

// In English, or "?" for a number out of range.
const char *shot_label(int shot);
const char *difficulty_label(int difficulty);
const char *stage_label(int stage);
