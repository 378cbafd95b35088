// The timeline along the top of the screen, and the theatre's side panel.
#include "scenes/stage_names.h"
#include "scenes/theatre/theatre.h"
#include "view/hitboxes.h"
#include "view/side_panel.h"

#define BAR_LEFT 8.0F
#define BAR_WIDTH (SCREEN_WIDTH - 2 * BAR_LEFT)
#define TRACK_TOP 6.0F
#define TRACK_BOTTOM 10.0F
#define POINTER_REACH 48.0F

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

static float bar_x(const Reel *reel, int position) {
    return BAR_LEFT + BAR_WIDTH * (float)position / (float)int_max(reel_length(reel), 1);
}

bool theatre_position_at(const Theatre *theatre, Vec2 place, int *position) {
    *position = float_to_int((place.x - BAR_LEFT) / BAR_WIDTH * (float)reel_length(theatre->reel));
    return place.y < POINTER_REACH;
}

static void view_bar(View *view, const Theatre *theatre) {
    const Reel *reel = theatre->reel;
    float now = bar_x(reel, theatre->wanted);
    view_fill(view, -1, -1, SCREEN_WIDTH, FIELD_TOP - 0.5F, PANEL_GROUND);
    view_fill(view, BAR_LEFT, TRACK_TOP, BAR_LEFT + BAR_WIDTH, TRACK_BOTTOM, 0xFF282844U);
    view_fill(view, BAR_LEFT, TRACK_TOP, bar_x(reel, reel->indexed), TRACK_BOTTOM, 0xFF606090U);
    view_fill(view, BAR_LEFT, TRACK_TOP, now, TRACK_BOTTOM, PANEL_ACCENT);
    for (int i = 0; i < reel->marks.count; i++) {
        const Mark *mark = &reel->marks.list[i];
        float x = bar_x(reel, mark->position);
        view_fill(view, x - 1, MARK_LOOKS[mark->kind].top, x + 1, MARK_LOOKS[mark->kind].bottom,
                  MARK_LOOKS[mark->kind].argb);
    }
    view_fill(view, now - 3, 2, now + 3, 14, PANEL_ACCENT);
}

static const char *state_name(const Theatre *theatre) {
    if (theatre->wanted != theatre->reel->position)
        return "Seeking";
    if (theatre_is_at_end(theatre))
        return "End";
    return theatre->paused && !theatre->fast_forward ? "Paused" : "Replay";
}

static void view_progress(View *view, const Theatre *theatre, Vec2 pen) {
    const Reel *reel = theatre->reel;
    int speed = theatre->fast_forward ? THEATRE_FASTEST : theatre->speed;
    int now = theatre->wanted;
    int seconds = reel_length(reel) / 60;
    view_ascii(view, pen, ascii_color(PANEL_ACCENT), speed < 0 ? "%-9s x1/%d" : "%-9s x%d",
               state_name(theatre), speed < 0 ? 1 << -speed : 1 << speed);
    pen.y += ASCII_LINE_HEIGHT + 4;
    view_ascii(view, pen, small_ascii(PANEL_INK), "%d:%02d+%02d of %d:%02d%s", now / 3600,
               now / 60 % 60, now % 60, seconds / 60, seconds % 60, reel->scout ? "?" : "");
    pen.y += SIDE_PANEL_LINE;
    if (reel->desync.found)
        view_ascii(view, pen, small_ascii(PANEL_ALARM), "Out of sync in %s",
                   stage_short_name(reel->desync.stage));
    else
        view_ascii(view, pen, small_ascii(PANEL_FAINT), reel->scout ? "Indexing" : "In sync");
}

static void view_legend(View *view, Vec2 pen) {
    for (int kind = 0; kind < COUNT_OF(MARK_LOOKS); kind++)
        pen.x =
            view_ascii(view, pen, small_ascii(MARK_LOOKS[kind].argb), "%s ", MARK_LOOKS[kind].name);
}

void view_recorded_rate(View *view, const Run *run) {
    uint8_t rate = run_recorded_rate(run);
    view_ascii(view, (Vec2){384.0F, 448.0F},
               ascii_color(rate > REPLAY_RATE_MASK ? 0xFFFF4040 : 0xFFFFFFD0), "%2d",
               rate & REPLAY_RATE_MASK);
}

void view_theatre(View *view, const Theatre *theatre, const Shell *shell) {
    view_recorded_rate(view, shell->game.run);
    if (shell->shows_hitboxes)
        view_hitboxes(view);
    view_bar(view, theatre);
    view_side_panel(view, SIDE_PANEL_TOP);
    view_progress(view, theatre, (Vec2){SIDE_PANEL_LEFT, SIDE_PANEL_TOP});
    view_legend(view, (Vec2){SIDE_PANEL_LEFT, SIDE_PANEL_TOP + 52});
    if (shell->shows_inputs)
        view_buttons(view, SIDE_PANEL_TOP + 76, view->world->input.held);
    view_key_help(view, &shell->control_names, HELP, COUNT_OF(HELP));
}
