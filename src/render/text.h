// Draws a line of text as the original does: bold, outlined and darker towards the bottom, at twice
// the size and then halved. It uses no GL and no system font, so every target gives the same
// pixels.
#pragma once

#include <stb/stb_truetype.h>

#include "sim/anm/anm_shared.h"

typedef struct Font {
    stbtt_fontinfo face;
} Font;

// `file` is a TrueType font of the program's own, and must outlive the Font.
bool font_open(Font *font, Bytes file, Error *error);

// Fills `width` by ANM_TEXT_HEIGHT pixels of red, green, blue and alpha bytes. The text is aligned
// within the sprite.
void text_draw_strip(const Font *font, const AnmText *text, const AnmSprite *sprite, int width,
                     uint8_t *rgba);
