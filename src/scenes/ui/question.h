// A question over the whole screen. Its cursor starts on No.
#pragma once

#include "scenes/ui/input.h"

// Starts as {0}.
typedef struct UiQuestion {
    bool is_open, on_yes;
    char text[512];
} UiQuestion;

__attribute__((format(printf, 2, 3))) void ui_question_open(UiQuestion *question,
                                                            const char *format, ...);
// An answer closes it.
UiAnswer ui_question_step(UiQuestion *question, const Shell *shell);
// Nothing while it is closed.
void view_ui_question(View *view, const UiQuestion *question, const Shell *shell);
