// The practice menu, and the marks of an assisted game.
#include "scenes/game/side_panel.h"
#include "scenes/practice/practice.h"
#include "scenes/stage_names.h"
#include "view/hitboxes.h"

#define MENU_LEFT (FIELD_LEFT + 40.0F)
#define MENU_TOP (FIELD_TOP + 44.0F)
#define ROW_HEIGHT 22.0F
#define VALUE_COLUMN (MENU_LEFT + 120.0F)
#define HINT_TOP 454.0F
enum { REMARK_ROW = 266, INPUTS_ROW = 322 };

static const StringId LABELS[ROW_COUNT] = {
    [ROW_BACK] = STRING_PRACTICE_BACK,   [ROW_ASSIST] = STRING_PRACTICE_ASSIST,
    [ROW_SLOT] = STRING_PRACTICE_SLOT,   [ROW_STAGE] = STRING_PRACTICE_STAGE,
    [ROW_LEVEL] = STRING_PRACTICE_LEVEL, [ROW_PHASE] = STRING_PRACTICE_PHASE,
    [ROW_LIVES] = STRING_PRACTICE_LIVES, [ROW_BOMBS] = STRING_PRACTICE_BOMBS,
    [ROW_POWER] = STRING_PRACTICE_POWER, [ROW_GAUGE] = STRING_PRACTICE_GAUGE,
    [ROW_START] = STRING_PRACTICE_START, [ROW_QUIT] = STRING_PRACTICE_QUIT,
};

static const KeyHelp HELP[] = {
    {STRING_KEY_REWIND, 0, COMMAND_REWIND},          {STRING_KEY_SAVE_STATE, 0, COMMAND_SAVE_STATE},
    {STRING_KEY_LOAD_STATE, 0, COMMAND_LOAD_STATE},  {STRING_KEY_INPUTS, 0, COMMAND_SHOW_INPUTS},
    {STRING_KEY_HITBOXES, 0, COMMAND_SHOW_HITBOXES}, {STRING_KEY_MENU, 0, COMMAND_ASSIST},
};

static void view_phase(View *view, const Shell *shell, const PracticeMenu *menu, Vec2 pen,
                       LabelStyle style) {
    if (menu->point == 0) {
        view_label(view, pen, style, "%s", shell_string(shell, STRING_PHASE_STAGE_START));
        return;
    }
    const StartingPoint *points = menu->survey->points;
    int attacks = 0;
    for (int i = 1; i <= menu->point; i++)
        attacks += !boss_phase_is_card(points[i].phase);
    BossPhase phase = points[menu->point].phase;
    if (boss_phase_is_card(phase))
        view_label(view, pen, style, shell_string(shell, STRING_PHASE_CARD), phase + 1);
    else
        view_label(view, pen, style, shell_string(shell, STRING_PHASE_ATTACK), attacks);
}

static void view_value(View *view, const Shell *shell, const Practice *practice, PracticeRow row,
                       Vec2 pen, LabelStyle style) {
    static const char *const LEVELS[] = {"Easy", "Normal", "Hard", "Lunatic", "Extra"};
    const PracticeMenu *menu = &practice->menu;
    const Stock *stock = &menu->stock;
    if (row == ROW_SLOT)
        view_label(view, pen, style,
                   shell_string(shell, practice->states[menu->slot] ? STRING_SLOT_SAVED
                                                                    : STRING_SLOT_EMPTY),
                   menu->slot + 1);
    else if (row == ROW_STAGE)
        view_label(view, pen, style, "%s", stage_short_name(menu->stage));
    else if (row == ROW_LEVEL)
        view_label(view, pen, style, "%s", LEVELS[practice_menu_difficulty(menu)]);
    else if (row == ROW_PHASE)
        view_phase(view, shell, menu, pen, style);
    else if (row == ROW_LIVES || row == ROW_BOMBS)
        view_label(view, pen, style, "%d", row == ROW_LIVES ? stock->lives : stock->bombs);
    else if (row == ROW_POWER)
        view_label(view, pen, style, "%d", stock->power);
    else if (row == ROW_GAUGE)
        view_label(view, pen, style, "%d%%", stock->gauge / 100);
}

static void view_menu(View *view, const Practice *practice, const Shell *shell) {
    const PracticeMenu *menu = &practice->menu;
    const float right = FIELD_LEFT + FIELD_WIDTH;
    view_fill(view, FIELD_LEFT - 0.5F, FIELD_TOP - 0.5F, right - 0.5F,
              FIELD_TOP + FIELD_HEIGHT - 0.5F, PANEL_GROUND);
    Vec2 pen = {MENU_LEFT, MENU_TOP};
    view_label(view, pen, panel_heading(PANEL_ACCENT), "%s",
               shell_string(shell, STRING_PRACTICE_TOOLS));
    pen.y += ROW_HEIGHT / 2;
    for (PracticeRow row = 0; row < ROW_COUNT; row++) {
        if (!practice_menu_has_row(menu, row))
            continue;
        pen.y += row == ROW_STAGE || row == ROW_QUIT ? 1.5F * ROW_HEIGHT : ROW_HEIGHT;
        LabelStyle style = panel_heading(row == menu->row ? PANEL_INK : PANEL_FAINT);
        if (row == menu->row)
            view_fill(view, MENU_LEFT - 10, pen.y - 3, right - 30, pen.y + 18, 0xFF44447CU);
        view_label(view, pen, style, "%s", shell_string(shell, LABELS[row]));
        view_value(view, shell, practice, row, (Vec2){VALUE_COLUMN, pen.y}, style);
        if (row == menu->row && row >= ROW_SLOT && row < ROW_START)
            view_label(view, (Vec2){VALUE_COLUMN - 20, pen.y}, panel_heading(PANEL_ACCENT), "<%19s",
                       ">");
    }

    pen.y += 2 * ROW_HEIGHT;
    if (menu->survey && menu->survey->done)
        view_label(view, pen, panel_text(PANEL_FAINT), shell_string(shell, STRING_PHASES_REACHED),
                   practice_menu_points_open(menu, shell) - 1, menu->survey->count - 1);
    else if (menu->survey)
        view_label(view, pen, panel_text(PANEL_FAINT), "%s",
                   shell_string(shell, STRING_PHASES_BEING_FOUND));
    pen.y += ROW_HEIGHT;
    view_paragraph(view, pen, (LabelStyle){PANEL_ACCENT, 14.0F, right - 30 - pen.x, LABEL_LEFT},
                   shell_string(shell, STRING_ASSISTED_EARNS_NOTHING));
}

static const char *state_text(const Practice *practice, const Shell *shell) {
    if (run_is_played_out(practice->game->run))
        return shell_string(shell, STRING_ASSISTED_OVER);
    return practice->holding && !practice->menu.open ? shell_string(shell, STRING_ASSISTED_HOLDING)
                                                     : "";
}

static void view_assisted_panel(View *view, const Practice *practice, const Shell *shell) {
    Vec2 pen = {SIDE_PANEL_LEFT, SIDE_PANEL_TOP};
    view_side_panel(view, pen.y);
    view_label(view, pen, panel_heading(PANEL_ACCENT), "%s",
               shell_string(shell, STRING_ASSISTED_PLAY));
    pen.y += 20;
    view_label(view, pen, panel_text(PANEL_FAINT), shell_string(shell, STRING_ASSISTED_REACH),
               practice->menu.slot + 1, rewind_reach(&practice->rewind) / 60);
    pen.y = REMARK_ROW;
    view_label(view, pen, panel_text(PANEL_INK), "%s",
               practice->remark_frames ? shell_string(shell, practice->remark) : "");
    pen.y += SIDE_PANEL_LINE;
    view_label(view, pen, panel_text(PANEL_ACCENT), "%s", state_text(practice, shell));
    if (shell->shows_inputs)
        view_buttons(view, shell, INPUTS_ROW, view->world->input.held);
    view_key_help(view, shell, HELP, COUNT_OF(HELP));
}

void view_practice(View *view, const Practice *practice, const Shell *shell) {
    static const KeyHelp HINT = {STRING_KEY_PRACTICE, 0, COMMAND_ASSIST};
    if (practice_is_on(practice)) {
        if (shell->shows_hitboxes)
            view_hitboxes(view);
        view_assisted_panel(view, practice, shell);
        // Inside the field too, so that a cropped picture cannot pass for ordinary play.
        view_label(view, (Vec2){FIELD_LEFT + 2, FIELD_TOP + FIELD_HEIGHT - 50},
                   panel_text(PANEL_ACCENT), "%s", shell_string(shell, STRING_ASSISTED_MARK));
    } else if (world_is_under_menu(view->world)) {
        if (shell->control_names.commands[__builtin_ctz(HINT.commands)][0])
            view_side_panel(view, HINT_TOP);
        view_key_help(view, shell, &HINT, 1);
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
