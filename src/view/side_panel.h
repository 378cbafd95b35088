// A dark panel below the HUD's counters, for the theatre and the practice tools. It needs nothing
// of a game's art but the ASCII font.
#pragma once

#include "base/buttons.h"
#include "base/commands.h"
#include "base/control_names.h"
#include "view/ascii.h"

#define PANEL_INK 0xFFFFFFFFU
#define PANEL_FAINT 0xFFB0B0D0U
#define PANEL_ACCENT 0xFFFFC060U
#define PANEL_ALARM 0xFFFF6060U
#define PANEL_GROUND 0xFF0A0A20U

#define SIDE_PANEL_LEFT 430.0F // of its contents
#define SIDE_PANEL_TOP 232.0F
#define SIDE_PANEL_LINE 14.0F
enum { SIDE_PANEL_HEADROOM = 2 }; // above a row, when an upright screen cuts it out

typedef struct KeyHelp {
    const char *action;
    Buttons buttons;
    Commands commands;
} KeyHelp;

// Twenty-two of its letters fill a line of the panel.
static inline AsciiStyle small_ascii(uint32_t argb) {
    return (AsciiStyle){.argb = argb, .scale = {0.69F, 0.8F}};
}

// From the height at which its contents start to the foot of the screen.
void view_side_panel(View *view, float top);
// At the panel's foot. A line with nothing bound to it is left out.
void view_key_help(View *view, const ControlNames *names, const KeyHelp *lines, int count);
// Two lines high.
void view_buttons(View *view, float top, Buttons held);
