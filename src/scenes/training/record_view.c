// A drill's counts, where its hits came, and its captures over time.
#include <stdio.h>
#include <time.h>

#include "scenes/training/training.h"

static const UiBox FIGURES_BOX = {394, 333, 240, 38};
static const UiBox PLOT_BOX = {394, 374, 240, 70};

enum { MOST_HITS_SHOWN = 200, MOST_COLUMNS = 56, RATE_WINDOW = 10 };

// No bullet looks like it.
static void view_cross(View *view, Vec2 centre, float reach, float width, uint32_t argb) {
    for (int slant = -1; slant <= 1; slant += 2) {
        DrawVertex corners[4];
        for (int i = 0; i < 4; i++) {
            float along = i & 2 ? reach : -reach;
            float across = i & 1 ? width : -width;
            Vec3 pos = {centre.x + along + across, centre.y + (float)slant * (along - across),
                        0.0F};
            corners[i] = vertex_at(pos, (Vec2){0}, argb);
        }
        view_plain_strip(view, corners, COUNT_OF(corners), 0);
    }
}

// The latest are the brightest.
static void view_hits(View *view, const DrillFile *file) {
    UiBox box = PICTURE_BOX;
    view_set_viewport(view, ui_box_rect(box));
    int shown = 0;
    for (int i = file->attempt_count - 1; i >= 0 && shown < MOST_HITS_SHOWN; i--) {
        const DrillAttempt *attempt = &file->attempts[i];
        for (int hit = 0; hit < attempt->place_count; hit++, shown++) {
            Vec2 place = {box.x + (float)attempt->places[hit][0] * box.width / FIELD_WIDTH,
                          box.y + (float)attempt->places[hit][1] * box.height / FIELD_HEIGHT};
            uint8_t alpha = (uint8_t)int_max(0xFF - 4 * shown, 0x60);
            view_ui_dot(view, place, 10.0F, ui_faded(UI_ALARM, 0x20));
            view_cross(view, place, 4.0F, 1.5F, ui_faded(UI_GROUND, alpha));
            view_cross(view, place, 3.5F, 0.7F, ui_faded(0xFFF070U, alpha));
        }
    }
    view_set_viewport(view, SCREEN_RECT);
}

static void view_figures(View *view, const Training *training, DrillTally tally) {
    static const float EDGES[] = {0.0F, 74.0F, 144.0F, 246.0F};
    char figures[3][32];
    (void)snprintf(figures[0], sizeof figures[0], "%d/%d", tally.captures, tally.attempts);
    (void)snprintf(figures[1], sizeof figures[1], "%d (%d)", tally.streak, tally.best_streak);
    (void)snprintf(figures[2], sizeof figures[2], "%llu", tally.best_score * 10ULL);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        Vec2 place = {FIGURES_BOX.x + EDGES[i], FIGURES_BOX.y};
        float room = EDGES[i + 1] - EDGES[i] - 6.0F;
        view_label(view, place, (LabelStyle){UI_FAINT, 13.0F, room, LABEL_LEFT}, "%s",
                   training_string(training, STRING_TRAINING_CAPTURES + i));
        place.y += 16.0F;
        view_label(view, place, (LabelStyle){UI_INK, 19.0F, room, LABEL_LEFT}, "%s", figures[i]);
    }
}

static float capture_rate(const DrillFile *file, int first, int end) {
    int captures = 0;
    for (int i = first; i < end; i++)
        captures += file->attempts[i].captured;
    return (float)captures / (float)(end - first);
}

static void view_date(View *view, Vec2 place, LabelAlign align, const DrillAttempt *attempt) {
    time_t seconds = (time_t)((attempt->id >> DRILL_STAMP_SHIFT) / 1000);
    struct tm local;
    if (localtime_r(&seconds, &local))
        view_label(view, place, (LabelStyle){UI_FAINT, 12.0F, 0.0F, align}, "%d-%02d-%02d",
                   local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

// A column is one attempt, or several once there are many. Its height is the rate of the last few,
// and the mark under it says how its own went.
static void view_plot(View *view, const DrillFile *file) {
    UiBox area = {PLOT_BOX.x + 8.0F, PLOT_BOX.y + 6.0F, PLOT_BOX.width - 16.0F, 40.0F};
    int count = file->attempt_count;
    int columns = int_min(count, MOST_COLUMNS);
    float width = fminf(area.width / (float)columns, 14.0F);
    for (int line = 0; line <= 2; line++)
        view_ui_fill(view,
                     (UiBox){area.x, area.y + area.height * (float)line / 2, area.width, 1.0F},
                     UI_RAISED);
    for (int column = 0; column < columns; column++) {
        int first = (int)((int64_t)column * count / columns);
        int end = (int)((int64_t)(column + 1) * count / columns);
        float rate = capture_rate(file, int_min(first, int_max(end - RATE_WINDOW, 0)), end);
        float own = capture_rate(file, first, end);
        UiBox bar = {area.x + (float)column * width, area.y + area.height * (1.0F - rate),
                     width - 1.0F, area.height * rate};
        view_ui_fill(view, bar, ui_faded(UI_GOOD, 0x60));
        bar.height = 2.0F;
        view_ui_fill(view, bar, UI_GOOD);
        bar.y = area.y + area.height + 4.0F;
        bar.height = 3.0F;
        view_ui_fill(view, bar, own >= 0.5F ? UI_GOOD : UI_ALARM);
    }
    float dates = area.y + area.height + 10.0F;
    view_date(view, (Vec2){area.x, dates}, LABEL_LEFT, &file->attempts[0]);
    view_date(view, (Vec2){area.x + area.width, dates}, LABEL_RIGHT, &file->attempts[count - 1]);
}

void view_drill_record(View *view, const Training *training, const Drill *drill) {
    DrillTally tally = drill_tally(drill);
    view_figures(view, training, tally);
    view_ui_rounded(view, PLOT_BOX, 6.0F, UI_PANEL);
    if (drill && tally.attempts) {
        view_hits(view, &drill->file);
        view_plot(view, &drill->file);
        return;
    }
    bool has_others = drills_tally_of_place(&training->shell->drills, &training->shown).attempts;
    view_ui_text(view, ui_box_inset(PLOT_BOX, 8.0F, 0.0F),
                 (LabelStyle){UI_FAINT, UI_SMALL_SIZE, .align = LABEL_CENTRE},
                 training_string(training, has_others ? STRING_TRAINING_NONE_LIKE_THIS
                                                      : STRING_TRAINING_NO_ATTEMPTS));
}
