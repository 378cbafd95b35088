// The engine's own text, in the real font and in any language. It needs nothing of a game's art.
#pragma once

#include "view/view.h"

typedef enum LabelAlign { LABEL_LEFT, LABEL_CENTRE, LABEL_RIGHT } LabelAlign;

typedef struct LabelStyle {
    uint32_t argb;
    float size; // the height of a line's characters, and twice the width of a narrow one
    float room; // a longer label is narrowed to this width; 0 for any width
    LabelAlign align;
} LabelStyle;

// One line of UTF-8, whose top is at `place`. Returns the x at which it ends.
__attribute__((format(printf, 4, 5))) float view_label(View *view, Vec2 place, LabelStyle style,
                                                       const char *format, ...);
// Wraps the text at `room`. Returns the y below its last line.
float view_paragraph(View *view, Vec2 place, LabelStyle style, const char *text);
