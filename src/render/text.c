#include "render/text.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formats/cp932.h"

// At twice the size.
enum {
    CANVAS_HEIGHT = 2 * ANM_TEXT_HEIGHT,
    EM_SIZE = CANVAS_HEIGHT - 2,
    CELL_WIDTH = EM_SIZE / 2, // of a half-width character
    MARGIN = 2,
    BASELINE = MARGIN + 24,
    GLYPH_LIMIT = 2 * EM_SIZE,
    FADE_HEIGHT = CANVAS_HEIGHT + 6,
};

enum { FONT_HEADER_SIZE = 12 };

typedef struct Line {
    int count, cells;
    int glyphs[ANM_TEXT_SIZE];
    int first_cells[ANM_TEXT_SIZE];
} Line;

// How much of each pixel the letters cover.
typedef struct Canvas {
    int width;
    uint8_t *ink;
} Canvas;

bool font_open(Font *font, Bytes file, Error *error) {
    if (file.size < FONT_HEADER_SIZE || stbtt_GetFontOffsetForIndex(file.data, 0) != 0 ||
        !stbtt_InitFont(&font->face, file.data, 0))
        return error_set(error, "the game's font is missing or damaged");
    return true;
}

// The C libraries of the two targets decode these few CP932 characters differently.
static int unify_code_point(int code) {
    static const int SAME[][2] = {{0x00A2, 0xFFE0}, {0x00A3, 0xFFE1}, {0x00AC, 0xFFE2},
                                  {0x2016, 0x2225}, {0x2212, 0xFF0D}, {0x301C, 0xFF5E}};
    for (int i = 0; i < COUNT_OF(SAME); i++)
        if (code == SAME[i][0])
            return SAME[i][1];
    return code;
}

// Steps past one character of a UTF-8 string.
static int take_code_point(const char **text) {
    int code = (uint8_t) * (*text)++;
    int more = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    if (more)
        code &= 0x3F >> more;
    for (; more && (**text & 0xC0) == 0x80; more--)
        code = code << 6 | (*(*text)++ & 0x3F);
    return code;
}

static Line lay_out(const Font *font, const AnmText *text) {
    Buffer utf8 = {0};
    if (text->style.utf8)
        buffer_printf(&utf8, "%.*s", ANM_TEXT_SIZE, text->text);
    else
        cp932_to_utf8(text_in_field(text->text, ANM_TEXT_SIZE), &utf8);
    float scale = stbtt_ScaleForMappingEmToPixels(&font->face, EM_SIZE);
    Line line = {0};
    for (const char *next = (const char *)utf8.data; *next; line.count++) {
        int glyph = stbtt_FindGlyphIndex(&font->face, unify_code_point(take_code_point(&next)));
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font->face, glyph, &advance, NULL);
        line.glyphs[line.count] = glyph;
        line.first_cells[line.count] = line.cells;
        line.cells += (float)advance * scale > 1.5F * CELL_WIDTH ? 2 : 1;
    }
    buffer_free(&utf8);
    return line;
}

// Quirk: the original allows half the text's height for each cell, a little more than it takes.
static int left_edge(const AnmText *text, const AnmSprite *sprite, int cells) {
    float spare = sprite->width - (float)(cells * ANM_TEXT_HEIGHT) / 2.0F;
    float indent = text->style.align == ANM_ALIGN_RIGHT    ? spare
                   : text->style.align == ANM_ALIGN_CENTER ? spare / 2.0F
                                                           : 0.0F;
    return float_to_int(sprite->x + indent);
}

static uint8_t *ink_at(Canvas canvas, int x, int y) {
    bool inside = index_in(x, canvas.width) && index_in(y, CANVAS_HEIGHT);
    return inside ? &canvas.ink[y * canvas.width + x] : NULL;
}

static void add_ink(Canvas canvas, int x, int y, int amount) {
    uint8_t *ink = ink_at(canvas, x, y);
    if (ink)
        *ink = (uint8_t)int_min(*ink + amount, UINT8_MAX);
}

// Drawn twice, a pixel apart, to make it bold.
static void draw_glyph(const Font *font, int glyph, Canvas canvas, int x) {
    float scale = stbtt_ScaleForMappingEmToPixels(&font->face, EM_SIZE);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBox(&font->face, glyph, scale, scale, &left, &top, &right, &bottom);
    int width = int_min(right - left, GLYPH_LIMIT);
    int height = int_min(bottom - top, GLYPH_LIMIT);
    uint8_t bitmap[GLYPH_LIMIT][GLYPH_LIMIT] = {0};
    stbtt_MakeGlyphBitmap(&font->face, bitmap[0], width, height, GLYPH_LIMIT, scale, scale, glyph);
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            add_ink(canvas, x + left + column, BASELINE + top + row, bitmap[row][column]);
            add_ink(canvas, x + left + column + 1, BASELINE + top + row, bitmap[row][column]);
        }
    }
}

static int ink_of(Canvas canvas, int x, int y) {
    const uint8_t *ink = ink_at(canvas, x, y);
    return ink ? *ink : 0;
}

// Green fades towards the bottom, and with it the stronger of blue and red.
static Color shade(Color color, const AnmTextStyle *style, int y) {
    bool bluish = color.b > color.r;
    int twelfths = style->thin_outline ? 3 : bluish ? 6 : 8;
    uint8_t *strongest = bluish ? &color.b : &color.r;
    *strongest -= *strongest * y * twelfths / (FADE_HEIGHT * 12);
    color.g -= color.g * y * twelfths / (FADE_HEIGHT * 12);
    return color;
}

// Whatever the letters or their outline touch is opaque.
static Color paint(Canvas canvas, const AnmTextStyle *style, int x, int y) {
    int reach = style->thin_outline ? 1 : 2;
    int ink = ink_of(canvas, x, y);
    if (ink) {
        Color color = shade((Color){style->rgb}, style, y);
        for (int i = 0; i < 3; i++)
            color.channels[i] = (uint8_t)(color.channels[i] * ink / UINT8_MAX);
        color.a = UINT8_MAX;
        return color;
    }
    bool outlined = ink_of(canvas, x - reach, y) || ink_of(canvas, x + reach, y) ||
                    ink_of(canvas, x, y - reach) || ink_of(canvas, x, y + reach);
    return (Color){outlined ? 0xFF000000 : 0};
}

// The triangle filter of the original's Direct3D helper.
static void halve(const Color *painted, int painted_width, int x, int y, uint8_t *rgba) {
    static const int WEIGHTS[4] = {1, 7, 7, 1};
    enum { TOTAL_WEIGHT = 256 };
    int sums[4] = {0};
    for (int row = 0; row < 4; row++) {
        int from_y = int_clamp(2 * y - 1 + row, 0, CANVAS_HEIGHT - 1);
        for (int column = 0; column < 4; column++) {
            int from_x = int_clamp(2 * x - 1 + column, 0, painted_width - 1);
            Color color = painted[from_y * painted_width + from_x];
            const uint8_t channels[4] = {color.r, color.g, color.b, color.a};
            for (int i = 0; i < 4 && color.a; i++)
                sums[i] += channels[i] * WEIGHTS[row] * WEIGHTS[column];
        }
    }
    for (int i = 0; i < 4; i++)
        rgba[i] = (uint8_t)((sums[i] + TOTAL_WEIGHT / 2) / TOTAL_WEIGHT);
}

void text_draw_strip(const Font *font, const AnmText *text, const AnmSprite *sprite, int width,
                     uint8_t *rgba) {
    Line line = lay_out(font, text);
    int left = 2 * left_edge(text, sprite, line.cells) + MARGIN;
    Canvas canvas = {2 * width, memory_allocate((size_t)width * 2, CANVAS_HEIGHT)};
    for (int i = 0; i < line.count; i++)
        draw_glyph(font, line.glyphs[i], canvas, left + line.first_cells[i] * CELL_WIDTH);

    Color *painted = memory_allocate((size_t)canvas.width * CANVAS_HEIGHT, sizeof *painted);
    for (int y = 0; y < CANVAS_HEIGHT; y++)
        for (int x = 0; x < canvas.width; x++)
            painted[y * canvas.width + x] = paint(canvas, &text->style, x, y);
    for (int y = 0; y < ANM_TEXT_HEIGHT; y++)
        for (int x = 0; x < width; x++)
            halve(painted, canvas.width, x, y, &rgba[(y * width + x) * 4]);
    free(painted);
    free(canvas.ink);
}
