#include "scenes/ui/question.h"

#include <stdarg.h>
#include <stdio.h>

static const UiBox PANEL = {110, 140, 420, 190};
static const UiBox YES = {130, 268, 185, 48};
static const UiBox NO = {325, 268, 185, 48};

void ui_question_open(UiQuestion *question, const char *format, ...) {
    *question = (UiQuestion){.is_open = true};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(question->text, sizeof question->text, format, arguments);
    va_end(arguments);
}

UiAnswer ui_question_step(UiQuestion *question, const Shell *shell) {
    if (ui_pressed(shell, BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN)) {
        question->on_yes = !question->on_yes;
        ui_sound(shell, SOUND_CURSOR);
    }
    if (ui_pointed_at(shell, question->on_yes ? NO : YES))
        question->on_yes = !question->on_yes;
    bool chosen =
        ui_pressed(shell, BUTTON_CONFIRM) || ui_tapped(shell, YES) || ui_tapped(shell, NO);
    if (!chosen && !ui_wants_back(shell))
        return UI_NO_ANSWER;
    bool accepted = chosen && question->on_yes;
    question->is_open = false;
    ui_sound(shell, accepted ? SOUND_CONFIRM : SOUND_CANCEL);
    return accepted ? UI_ACCEPTED : UI_DECLINED;
}

void view_ui_question(View *view, const UiQuestion *question, const Shell *shell) {
    if (!question->is_open)
        return;
    view_fill(view, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, UI_VEIL);
    view_ui_rounded(view, PANEL, 10.0F, UI_PANEL);
    UiBox words = ui_box_inset(PANEL, 22.0F, 20.0F);
    view_paragraph(view, (Vec2){words.x, words.y},
                   (LabelStyle){UI_INK, UI_TEXT_SIZE, words.width, LABEL_LEFT}, question->text);
    view_ui_button(view, YES, shell_string(shell, STRING_UI_YES), question->on_yes);
    view_ui_button(view, NO, shell_string(shell, STRING_UI_NO), !question->on_yes);
}
