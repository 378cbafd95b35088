#include "view/side_panel.h"

#include <stdio.h>
#include <string.h>

#define MARGIN 6.0F
#define FOOT 468.0F
#define ACTION_COLUMN 528.0F
#define KEY_HEIGHT 13.0F
#define KEY_UP_COLOR 0xFF34345CU

void view_side_panel(View *view, float top) {
    view_fill(view, FIELD_LEFT + FIELD_WIDTH + 2, top - MARGIN, SCREEN_WIDTH, SCREEN_HEIGHT,
              PANEL_GROUND);
}

static void add_names(char *text, const char names[][CONTROL_NAME_SIZE], unsigned bits) {
    for (int bit = 0; bit < CONTROL_BITS; bit++) {
        size_t length = strlen(text);
        if (bits >> bit & 1 && names[bit][0])
            (void)snprintf(text + length, CONTROL_NAME_SIZE - length, length ? " %s" : "%s",
                           names[bit]);
    }
}

void view_key_help(View *view, const ControlNames *names, const KeyHelp *lines, int count) {
    float y = FOOT;
    for (int i = count - 1; i >= 0; i--) {
        char keys[CONTROL_NAME_SIZE] = "";
        add_names(keys, names->commands, lines[i].commands);
        add_names(keys, names->buttons, lines[i].buttons);
        if (!keys[0])
            continue;
        y -= SIDE_PANEL_LINE;
        view_ascii(view, (Vec2){SIDE_PANEL_LEFT, y}, small_ascii(PANEL_INK), "%s", keys);
        view_ascii(view, (Vec2){ACTION_COLUMN, y}, small_ascii(PANEL_FAINT), "%s", lines[i].action);
    }
}

void view_buttons(View *view, float top, Buttons held) {
    static const struct {
        Buttons button;
        float x, row, width;
        const char *label;
    } KEYS[] = {
        {BUTTON_SHOOT, 0, 0, 64, "Shot"},  {BUTTON_BOMB, 66, 0, 64, "Bomb"},
        {BUTTON_FOCUS, 0, 1, 64, "Focus"}, {BUTTON_SKIP, 66, 1, 64, "Skip"},
        {BUTTON_UP, 160, 0, 18, ""},       {BUTTON_LEFT, 140, 1, 18, ""},
        {BUTTON_DOWN, 160, 1, 18, ""},     {BUTTON_RIGHT, 180, 1, 18, ""},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        bool down = held & KEYS[i].button;
        float x = SIDE_PANEL_LEFT + KEYS[i].x;
        float y = top + KEYS[i].row * (KEY_HEIGHT + 2.0F);
        view_fill(view, x, y, x + KEYS[i].width, y + KEY_HEIGHT, down ? 0xFFC06820U : KEY_UP_COLOR);
        view_ascii(view, (Vec2){x + MARGIN, y}, small_ascii(down ? PANEL_INK : PANEL_FAINT), "%s",
                   KEYS[i].label);
    }
}
