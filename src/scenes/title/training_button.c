#include "scenes/title/training_button.h"

#include "scenes/ui/input.h"

static const UiBox BUTTON = {4, 4, 160, 40};

DrawRect training_button_area(void) {
    return ui_box_rect(BUTTON);
}

bool training_button_step(Title *title) {
    const Shell *shell = title->shell;
    bool was_on = title->on_training;
    if (ui_pressed(shell, BUTTON_LEFT | BUTTON_RIGHT))
        title->on_training = !was_on;
    else if (ui_pressed(shell, BUTTON_UP | BUTTON_DOWN | BUTTON_CANCEL))
        title->on_training = false;
    else if (shell->pointer.hovered)
        title->on_training = ui_box_has(BUTTON, shell->pointer.place);
    if (title->on_training != was_on)
        ui_sound(shell, SOUND_CURSOR);
    if (!ui_tapped(shell, BUTTON) && !(title->on_training && ui_pressed(shell, BUTTON_CONFIRM)))
        return false;
    ui_sound(shell, SOUND_CONFIRM);
    title->item = ITEM_START;
    title_leave_for(title, training_enter_from_title);
    return true;
}

void view_training_button(const Title *title, View *view) {
    if (!top_menu_is_open(title))
        return;
    const Shell *shell = title->shell;
    bool lit = title->on_training;
    view_ui_plate(view, BUTTON, ui_faded(UI_PANEL, 0xD8), lit);
    view_ui_text(view, ui_box_inset(BUTTON, 28.0F, 0.0F),
                 (LabelStyle){lit ? UI_INK : UI_ACCENT, 20.0F, .align = LABEL_CENTRE},
                 shell_string(shell, STRING_TRAINING));
    for (int direction = -1; direction <= 1; direction += 2) {
        Vec2 centre = {BUTTON.x + BUTTON.width / 2 + (float)direction * (BUTTON.width / 2 - 17.0F),
                       BUTTON.y + BUTTON.height / 2};
        view_ui_arrow(view, centre, direction, lit ? UI_ACCENT : UI_FAINT);
    }
}
