// A line of text or a number, typed or picked from keys on the screen. While it is open, its scene
// sets SceneStatus.takes_text, so that letters are not also the game's buttons.
#pragma once

#include "scenes/ui/input.h"

enum { UI_TEXT_CAPACITY = 160 };

// Starts as {0}.
typedef struct UiTextEntry {
    bool is_open;
    char text[UI_TEXT_CAPACITY]; // UTF-8
    const char *title;
    int most_cells;
    bool is_selected; // the first letter replaces the text that it opened with
    int page, row, column;
} UiTextEntry;

// The title has to outlast it. A wide character takes two cells.
void ui_text_entry_open(UiTextEntry *entry, const char *title, const char *text, int most_cells);
// Only digits and a minus sign.
void ui_number_entry_open(UiTextEntry *entry, const char *title, int64_t number);
// An answer closes it, and leaves the text.
UiAnswer ui_text_entry_step(UiTextEntry *entry, const Shell *shell);
// Nothing while it is closed.
void view_ui_text_entry(View *view, const UiTextEntry *entry, const Shell *shell);
