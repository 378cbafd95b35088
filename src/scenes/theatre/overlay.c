#include "scenes/theatre/overlay.h"

#include "scenes/stage_names.h"
#include "sim/world.h"
#include "view/hitboxes.h"
#include "view/side_panel.h"

#define BAR_LEFT 8.0F
#define BAR_WIDTH (SCREEN_WIDTH - 2 * BAR_LEFT)
#define TRACK_TOP 6.0F
#define TRACK_BOTTOM 10.0F
#define POINTER_REACH 48.0F
enum { TIME_LINE_ROW = 252, LEGEND_ROW = 284, INPUTS_ROW = 308 };

static const struct {
    uint32_t argb;
    float top, bottom;
    const char *name;
} MARK_LOOKS[] = {
    [MARK_STAGE] = {PANEL_INK, 1, 15, "Stage"},
    [MARK_CARD] = {0xFF70C8FFU, 1, TRACK_TOP, "Card"},
    [MARK_DEATH] = {PANEL_ALARM, TRACK_BOTTOM, 15, "Death"},
    [MARK_BOMB] = {0xFF70F090U, TRACK_BOTTOM, 15, "Bomb"},
};

static const KeyHelp HELP[] = {
    {"Pause", BUTTON_SHOOT, COMMAND_PAUSE},
    {"5 seconds", BUTTON_LEFT | BUTTON_RIGHT, 0},
    {"...by marks", BUTTON_FOCUS, 0},
    {"One frame", 0, COMMAND_STEP_BACK | COMMAND_STEP_ON},
    {"Speed", BUTTON_UP | BUTTON_DOWN, 0},
    {"Inputs", 0, COMMAND_SHOW_INPUTS},
    {"Hitboxes", 0, COMMAND_SHOW_HITBOXES},
    {"Take over", 0, COMMAND_ASSIST},
    {"Leave", BUTTON_MENU, 0},
};

static float bar_x(const TheatreStatus *status, int position) {
    return BAR_LEFT + BAR_WIDTH * (float)position / (float)int_max(status->length, 1);
}

bool timeline_position_at(int length, Vec2 place, int *position) {
    *position = float_to_int((place.x - BAR_LEFT) / BAR_WIDTH * (float)length);
    return place.y < POINTER_REACH;
}

static void view_bar(View *view, const TheatreStatus *status) {
    float now = bar_x(status, status->position);
    view_fill(view, -1, -1, SCREEN_WIDTH, FIELD_TOP - 0.5F, PANEL_GROUND);
    view_fill(view, BAR_LEFT, TRACK_TOP, BAR_LEFT + BAR_WIDTH, TRACK_BOTTOM, 0xFF282844U);
    view_fill(view, BAR_LEFT, TRACK_TOP, bar_x(status, status->indexed), TRACK_BOTTOM, 0xFF606090U);
    view_fill(view, BAR_LEFT, TRACK_TOP, now, TRACK_BOTTOM, PANEL_ACCENT);
    for (int i = 0; i < status->marks.count; i++) {
        const Mark *mark = &status->marks.list[i];
        float x = bar_x(status, mark->position);
        view_fill(view, x - 1, MARK_LOOKS[mark->kind].top, x + 1, MARK_LOOKS[mark->kind].bottom,
                  MARK_LOOKS[mark->kind].argb);
    }
    view_fill(view, now - 3, 2, now + 3, 14, PANEL_ACCENT);
}

static void view_progress(View *view, const TheatreStatus *status, Vec2 pen) {
    static const char *const ACTIVITIES[] = {[THEATRE_PLAYING] = "Replay",
                                             [THEATRE_PAUSED] = "Paused",
                                             [THEATRE_SEEKING] = "Seeking",
                                             [THEATRE_AT_END] = "End"};
    static const char *const VERDICTS[] = {[SYNC_BEING_CHECKED] = "Indexing",
                                           [SYNC_KEPT] = "In sync",
                                           [SYNC_UNKNOWN] = "Not checked to its end"};
    int speed = status->speed;
    int now = status->position;
    int seconds = status->length / 60;
    view_ascii(view, pen, ascii_color(PANEL_ACCENT), speed < 0 ? "%-9s x1/%d" : "%-9s x%d",
               ACTIVITIES[status->activity], speed < 0 ? 1 << -speed : 1 << speed);
    pen.y = TIME_LINE_ROW;
    view_ascii(view, pen, small_ascii(PANEL_INK), "%d:%02d+%02d of %d:%02d%s", now / 3600,
               now / 60 % 60, now % 60, seconds / 60, seconds % 60,
               status->indexed < status->length ? "?" : "");
    pen.y += SIDE_PANEL_LINE;
    if (status->sync == SYNC_LOST)
        view_ascii(view, pen, small_ascii(PANEL_ALARM), "Out of sync in %s",
                   stage_short_name((StageId)status->lost_stage));
    else
        view_ascii(view, pen, small_ascii(status->sync == SYNC_UNKNOWN ? PANEL_ALARM : PANEL_FAINT),
                   "%s", VERDICTS[status->sync]);
}

static void view_legend(View *view, Vec2 pen) {
    for (int kind = 0; kind < COUNT_OF(MARK_LOOKS); kind++)
        pen.x =
            view_ascii(view, pen, small_ascii(MARK_LOOKS[kind].argb), "%s ", MARK_LOOKS[kind].name);
}

void view_theatre(View *view, const TheatreStatus *status, const ControlNames *names) {
    if (status->shows_hitboxes)
        view_hitboxes(view);
    view_bar(view, status);
    view_side_panel(view, SIDE_PANEL_TOP);
    view_progress(view, status, (Vec2){SIDE_PANEL_LEFT, SIDE_PANEL_TOP});
    view_legend(view, (Vec2){SIDE_PANEL_LEFT, LEGEND_ROW});
    if (status->shows_inputs)
        view_buttons(view, INPUTS_ROW, view->world->input.held);
    view_key_help(view, names, HELP, COUNT_OF(HELP));
}

UprightLayout theatre_layout(const TheatreStatus *status) {
    if (status->shows_inputs)
        return upright_layout(HIGH_SCORE_ROW, INPUTS_ROW - SIDE_PANEL_HEADROOM);
    bool warns = status->sync == SYNC_LOST || status->sync == SYNC_UNKNOWN;
    return upright_layout(HIGH_SCORE_ROW, warns ? TIME_LINE_ROW - SIDE_PANEL_HEADROOM : POINT_ROW);
}
