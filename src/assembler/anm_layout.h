// What the two directions of the ANM text share.
#pragma once

#include "assembler/assembler.h"
#include "assembler/formats.h"
#include "assembler/printer.h"
#include "formats/anm.h"

enum { SPRITE_RECORD_SIZE = 20, SCRIPT_ROW_SIZE = 8, RGBA_SIZE = 4 };

#define SPRITE_FIELDS "f:x f:y f:width f:height"

// The room that a name takes unless the text says otherwise.
static inline size_t usual_name_size(size_t length) {
    enum { STEP = 16, LEAST = 32 };
    return length < LEAST ? LEAST : (length / STEP + 1) * STEP;
}

// Rounds each channel to the nearest that the format holds, and appends the pixels.
void pixels_encode(AnmFormat format, const uint8_t *rgba, size_t count, Buffer *out);

bool anm_print(Printer *printer);
