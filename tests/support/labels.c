#include "support/labels.h"

void append_label_letter(Buffer *text, const DrawList *list, const DrawQuad *quad) {
    if (quad->state.slot != DRAW_SLOT_LETTERS)
        return;
    int column = (int)lroundf(quad->corners[0].u * LETTER_COLUMNS);
    int row = (int)lroundf(quad->corners[0].v * LETTER_ROWS);
    int code = list->letters.codes[row * LETTER_COLUMNS + column];
    if (code < 0x80)
        buffer_printf(text, "%c", code);
    else if (code < 0x800)
        buffer_printf(text, "%c%c", 0xC0 | code >> 6, 0x80 | (code & 0x3F));
    else
        buffer_printf(text, "%c%c%c", 0xE0 | code >> 12, 0x80 | (code >> 6 & 0x3F),
                      0x80 | (code & 0x3F));
}
