#include "view/label.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"

#define LINE_SPACING 1.25F

// -1 when the sheet is full. It is then emptied for the next frame.
static int cell_of(LetterSheet *sheet, int code) {
    for (int cell = 0; cell < sheet->count; cell++)
        if (sheet->codes[cell] == code)
            return cell;
    if (sheet->count == LETTER_CAPACITY)
        return -1;
    sheet->codes[sheet->count] = code;
    return sheet->count++;
}

// `scale` is in screen pixels for each texel.
static void view_letter(View *view, int code, Vec2 place, Vec2 scale, uint32_t argb) {
    int cell = code > ' ' ? cell_of(&view->list->letters, code) : -1;
    if (cell < 0)
        return;
    int column = cell % LETTER_COLUMNS;
    int row = cell / LETTER_COLUMNS;
    DrawVertex corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 corner = {i & 1 ? 1.0F : 0.0F, i & 2 ? 1.0F : 0.0F};
        Vec3 pos = {place.x - 0.5F + (corner.x * LETTER_CELL_SIZE - LETTER_MARGIN) * scale.x,
                    place.y - 0.5F + (corner.y * LETTER_CELL_SIZE - LETTER_MARGIN) * scale.y, 0.0F};
        Vec2 uv = {((float)column + corner.x) / LETTER_COLUMNS,
                   ((float)row + corner.y) / LETTER_ROWS};
        corners[i] = vertex_at(pos, uv, argb);
    }
    view_quad(view, (DrawState){.slot = DRAW_SLOT_LETTERS}, corners);
}

float view_label(View *view, Vec2 place, LabelStyle style, const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    float cells = (float)text_cells(line);
    float cell_width = style.size / 2;
    if (style.room > 0 && cells * cell_width > style.room)
        cell_width = style.room / cells;
    place.x = floorf(place.x - (float)style.align * cells * cell_width / 2);
    Vec2 scale = {2 * cell_width / LETTER_EM_SIZE, style.size / LETTER_EM_SIZE};
    for (const char *at = line; *at;) {
        int code = utf8_take(&at);
        view_letter(view, code, place, scale, style.argb);
        place.x += (float)character_cells(code) * cell_width;
    }
    return place.x;
}

float view_paragraph(View *view, Vec2 place, LabelStyle style, const char *text) {
    while (*text) {
        int length = text_line_length(text, float_to_int(2 * style.room / style.size));
        bool ends_in_blank = text[length - 1] == ' ' || text[length - 1] == '\n';
        view_label(view, place, style, "%.*s", length - ends_in_blank, text);
        text += length;
        place.y += floorf(style.size * LINE_SPACING);
    }
    return place.y;
}
