// The practice menu, and the marks of an assisted game.
#include "scenes/practice/practice.h"
#include "scenes/stage_names.h"
#include "view/hitboxes.h"
#include "view/side_panel.h"

#define MENU_LEFT (FIELD_LEFT + 40.0F)
#define MENU_TOP (FIELD_TOP + 44.0F)
#define ROW_HEIGHT 22.0F
#define VALUE_COLUMN (MENU_LEFT + 120.0F)
#define HINT_TOP 454.0F
enum { REMARK_ROW = 266, INPUTS_ROW = 322 };

static const char *const LABELS[ROW_COUNT] = {
    [ROW_BACK] = "Back",         [ROW_ASSIST] = "Assist this game",
    [ROW_SLOT] = "Slot",         [ROW_STAGE] = "Stage",
    [ROW_LEVEL] = "Level",       [ROW_PHASE] = "Phase",
    [ROW_LIVES] = "Lives",       [ROW_BOMBS] = "Bombs",
    [ROW_POWER] = "Power",       [ROW_GAUGE] = "Gauge",
    [ROW_START] = "Start there", [ROW_QUIT] = "Quit",
};

static const KeyHelp HELP[] = {
    {"Rewind", 0, COMMAND_REWIND},          {"Save state", 0, COMMAND_SAVE_STATE},
    {"Load state", 0, COMMAND_LOAD_STATE},  {"Inputs", 0, COMMAND_SHOW_INPUTS},
    {"Hitboxes", 0, COMMAND_SHOW_HITBOXES}, {"Menu", 0, COMMAND_ASSIST},
};

static void view_phase(View *view, const PracticeMenu *menu, Vec2 pen, AsciiStyle style) {
    if (menu->point == 0) {
        view_ascii(view, pen, style, "Stage start");
        return;
    }
    const StartingPoint *points = menu->survey->points;
    int attacks = 0;
    for (int i = 1; i <= menu->point; i++)
        attacks += !boss_phase_is_card(points[i].phase);
    BossPhase phase = points[menu->point].phase;
    if (boss_phase_is_card(phase))
        view_ascii(view, pen, style, "Spell No.%d", phase + 1);
    else
        view_ascii(view, pen, style, "Attack %d", attacks);
}

static void view_value(View *view, const Practice *practice, PracticeRow row, Vec2 pen,
                       AsciiStyle style) {
    static const char *const LEVELS[] = {"Easy", "Normal", "Hard", "Lunatic", "Extra"};
    const PracticeMenu *menu = &practice->menu;
    const Stock *stock = &menu->stock;
    if (row == ROW_SLOT)
        view_ascii(view, pen, style, "%d %s", menu->slot + 1,
                   practice->states[menu->slot] ? "saved" : "empty");
    else if (row == ROW_STAGE)
        view_ascii(view, pen, style, "%s", stage_short_name(menu->stage));
    else if (row == ROW_LEVEL)
        view_ascii(view, pen, style, "%s", LEVELS[practice_menu_difficulty(menu)]);
    else if (row == ROW_PHASE)
        view_phase(view, menu, pen, style);
    else if (row == ROW_LIVES || row == ROW_BOMBS)
        view_ascii(view, pen, style, "%d", row == ROW_LIVES ? stock->lives : stock->bombs);
    else if (row == ROW_POWER)
        view_ascii(view, pen, style, "%d", stock->power);
    else if (row == ROW_GAUGE)
        view_ascii(view, pen, style, "%d%%", stock->gauge / 100);
}

static void view_menu(View *view, const Practice *practice, const Shell *shell) {
    const PracticeMenu *menu = &practice->menu;
    const float right = FIELD_LEFT + FIELD_WIDTH;
    view_fill(view, FIELD_LEFT - 0.5F, FIELD_TOP - 0.5F, right - 0.5F,
              FIELD_TOP + FIELD_HEIGHT - 0.5F, PANEL_GROUND);
    Vec2 pen = {MENU_LEFT, MENU_TOP};
    view_ascii(view, pen, ascii_color(PANEL_ACCENT), "Practice tools");
    pen.y += ROW_HEIGHT / 2;
    for (PracticeRow row = 0; row < ROW_COUNT; row++) {
        if (!practice_menu_has_row(menu, row))
            continue;
        pen.y += row == ROW_STAGE || row == ROW_QUIT ? 1.5F * ROW_HEIGHT : ROW_HEIGHT;
        AsciiStyle style = ascii_color(row == menu->row ? PANEL_INK : PANEL_FAINT);
        if (row == menu->row)
            view_fill(view, MENU_LEFT - 10, pen.y - 3, right - 30, pen.y + 18, 0xFF44447CU);
        view_ascii(view, pen, style, "%s", LABELS[row]);
        view_value(view, practice, row, (Vec2){VALUE_COLUMN, pen.y}, style);
        if (row == menu->row && row >= ROW_SLOT && row < ROW_START)
            view_ascii(view, (Vec2){VALUE_COLUMN - 20, pen.y}, ascii_color(PANEL_ACCENT), "<%14s",
                       ">");
    }

    pen.y += 2 * ROW_HEIGHT;
    if (menu->survey && menu->survey->done)
        view_ascii(view, pen, small_ascii(PANEL_FAINT), "Boss phases reached: %d of %d",
                   practice_menu_points_open(menu, shell) - 1, menu->survey->count - 1);
    else if (menu->survey)
        view_ascii(view, pen, small_ascii(PANEL_FAINT), "Finding the boss phases");
    pen.y += ROW_HEIGHT;
    view_ascii(view, pen, small_ascii(PANEL_ACCENT),
               "An assisted game earns no ranking,\ncard history, clear or replay.");
}

static const char *state_text(const Practice *practice, const Run *run) {
    if (run_is_played_out(run))
        return "The game is over";
    return practice->holding && !practice->menu.open ? "Move or shoot to go on" : "";
}

static void view_assisted_panel(View *view, const Practice *practice, const Shell *shell) {
    Vec2 pen = {SIDE_PANEL_LEFT, SIDE_PANEL_TOP};
    view_side_panel(view, pen.y);
    view_ascii(view, pen, ascii_color(PANEL_ACCENT), "Assisted play");
    pen.y += ASCII_LINE_HEIGHT + 4;
    view_ascii(view, pen, small_ascii(PANEL_FAINT), "Slot %d, %d s to rewind",
               practice->menu.slot + 1, rewind_reach(&practice->rewind) / 60);
    pen.y = REMARK_ROW;
    view_ascii(view, pen, small_ascii(PANEL_INK), "%s",
               practice->remark_frames ? practice->remark : "");
    pen.y += SIDE_PANEL_LINE;
    view_ascii(view, pen, small_ascii(PANEL_ACCENT), "%s",
               state_text(practice, practice->game->run));
    if (shell->shows_inputs)
        view_buttons(view, INPUTS_ROW, view->world->input.held);
    view_key_help(view, &shell->control_names, HELP, COUNT_OF(HELP));
}

void view_practice(View *view, const Practice *practice, const Shell *shell) {
    static const KeyHelp HINT = {"Practice", 0, COMMAND_ASSIST};
    if (practice_is_on(practice)) {
        if (shell->shows_hitboxes)
            view_hitboxes(view);
        view_assisted_panel(view, practice, shell);
        // Inside the field too, so that a cropped picture cannot pass for ordinary play.
        view_ascii(view, (Vec2){FIELD_LEFT + 2, FIELD_TOP + FIELD_HEIGHT - 50},
                   small_ascii(PANEL_ACCENT), "Assisted");
    } else if (world_is_under_menu(view->world)) {
        if (shell->control_names.commands[__builtin_ctz(HINT.commands)][0])
            view_side_panel(view, HINT_TOP);
        view_key_help(view, &shell->control_names, &HINT, 1);
    }
    if (practice->menu.open)
        view_menu(view, practice, shell);
}

void practice_describe(const Practice *practice, const Shell *shell, SceneStatus *status) {
    status->steered &= !practice->menu.open;
    if (!practice_is_on(practice)) {
        status->remote.tools = world_is_under_menu(&status->run->world) ? TOOLS_MENU : TOOLS_NONE;
        return;
    }
    status->remote.tools = TOOLS_ALL;
    status->layout =
        upright_layout(REMARK_ROW - SIDE_PANEL_HEADROOM,
                       shell->shows_inputs ? INPUTS_ROW - SIDE_PANEL_HEADROOM : POINT_ROW);
}
