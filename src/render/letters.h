// The texture behind a draw list's LetterSheet.
#pragma once

#include <GLES3/gl3.h>

#include "render/glyphs.h"
#include "view/draw_list.h"

typedef struct LetterTexture {
    GLuint name;
    int codes[LETTER_CAPACITY]; // what each cell holds
} LetterTexture;

// Draws the cells that differ. It disturbs the texture binding.
void letters_match(LetterTexture *texture, const LetterSheet *sheet, const Font *font);
