#include "view/ascii.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

// What is added to a character to give its sprite.
enum { PLAIN_FONT = -1, GLOWING_FONT = 138, SMALL_ZERO = 136 };

float view_ascii(View *view, Vec2 corner, AsciiStyle style, const char *format, ...) {
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    Vec2 pen = corner;
    for (const unsigned char *letter = (const unsigned char *)text; *letter; letter++) {
        if (*letter == '\n') {
            pen = (Vec2){corner.x, pen.y + ASCII_LINE_HEIGHT * style.scale.y};
            continue;
        }
        if (*letter != ' ') {
            Sprite glyph = sprite_from_file(
                view, ANM_ASCII, *letter + (style.highlighted ? GLOWING_FONT : PLAIN_FONT));
            glyph.pos = vec2_with_z(pen, 0.0F);
            glyph.scale = style.scale;
            glyph.color.argb = style.highlighted ? ASCII_WHITE : style.argb;
            glyph.anchor_left = glyph.anchor_top = true;
            view_sprite(view, &glyph, SPRITE_SNAPPED);
        }
        pen.x += ASCII_ADVANCE * style.scale.x;
    }
    return pen.x;
}

void view_small_glyph(View *view, Sprite *stamp, int glyph, float advance) {
    sprite_change(view, stamp, SMALL_ZERO + glyph);
    view_sprite(view, stamp, SPRITE_SNAPPED);
    stamp->pos.x += advance;
}

void view_percentage(View *view, Sprite *stamp, int hundredths) {
    const float narrow = 5.0F, drop = 2.0F;
    int size = int_min(abs(hundredths), 10000);
    char whole[16];
    int glyphs = snprintf(whole, sizeof whole, "%s%d", hundredths < 0 ? "-" : "", size / 100) + 4;
    stamp->pos.x -= SMALL_ADVANCE / 2 * (float)(glyphs - 1) - 4.0F;
    for (const char *letter = whole; *letter; letter++)
        view_small_glyph(view, stamp, *letter == '-' ? SMALL_MINUS : *letter - '0', SMALL_ADVANCE);
    view_small_glyph(view, stamp, SMALL_POINT, narrow);

    stamp->scale = (Vec2){0.8F, 0.8F};
    stamp->pos.y += drop;
    view_small_glyph(view, stamp, size / 10 % 10, narrow);
    view_small_glyph(view, stamp, size % 10, SMALL_ADVANCE);
    stamp->scale = (Vec2){1.0F, 1.0F};
    stamp->pos.y -= drop;
    view_small_glyph(view, stamp, SMALL_PERCENT, 0.0F);
}
