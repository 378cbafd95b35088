// Turns a patch's text, with thcrap's <command$text> markup, into a line that the renderer can
// draw.
#pragma once

#include <stdbool.h>

// Whatever a line has from one of the first four marks onwards is a translation: UTF-8, set in a
// proportional font, and narrowed if it would not fit.
enum {
    MARK_TRANSLATED = '\1',
    MARK_CENTERED = '\2',
    MARK_RIGHT_ALIGNED = '\3',
    MARK_CARD_NAME = '\4', // narrowed to the room that lists have for one
    MARK_TAB = '\t',       // the next byte, less a space, is a column
};

enum { TRANSLATED_LINE_SIZE = 192, TAB_STOP_LIMIT = 8 };

typedef struct TranslatedLine {
    char text[TRANSLATED_LINE_SIZE]; // empty when there is no translation
} TranslatedLine;

// One line sets them for those that follow. Starts as {0}.
typedef struct TabStops {
    int columns[TAB_STOP_LIMIT];
} TabStops;

// `text` may be NULL, for no translation, and `tabs` too. A line that is too long is cut.
TranslatedLine markup_lay_out(const char *text, TabStops *tabs);

static inline bool is_translation_mark(int code) {
    return code >= MARK_TRANSLATED && code <= MARK_CARD_NAME;
}
