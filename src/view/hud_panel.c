// The frame around the field, and the counters beside it.
#include "sim/world.h"
#include "view/ascii.h"
#include "view/fixed_words.h"
#include "view/hud.h"
#include "view/panel_rows.h"

#define COLUMN 488.0F
enum { TILE_SIZE = 32, BORDER_WIDTH = 128, ICON_STEP = 16, MOST_ICONS = 10 };
enum {
    FIELD_RIGHT = (int)(FIELD_LEFT + FIELD_WIDTH),
    FIELD_BOTTOM = (int)(FIELD_TOP + FIELD_HEIGHT)
};

static void stamp(View *view, int vm, int x, int y) {
    view_vm_at(view, &view->world->hud.panel[vm], (Vec3){(float)x, (float)y, 0.0F}, SPRITE_SNAPPED);
}

static void view_frame(View *view) {
    const Hud *hud = &view->world->hud;
    for (int y = 0; y < FIELD_BOTTOM; y += TILE_SIZE) {
        stamp(view, PANEL_TILE, 0, y);
        for (int x = FIELD_RIGHT; x < SCREEN_WIDTH && y < (int)FIELD_HEIGHT; x += TILE_SIZE)
            stamp(view, PANEL_TILE, x, y + (int)FIELD_TOP);
    }
    for (int x = 0; x < SCREEN_WIDTH; x += BORDER_WIDTH) {
        stamp(view, PANEL_BORDER, x, 0);
        stamp(view, PANEL_BORDER, x, FIELD_BOTTOM);
    }
    for (int x = (int)FIELD_LEFT; x < FIELD_RIGHT; x += BORDER_WIDTH)
        stamp(view, PANEL_BORDER, x, FIELD_BOTTOM);
    for (int i = PANEL_BACKGROUND; i <= PANEL_LAST_LABEL; i++)
        view_vm(view, &hud->panel[i], i == PANEL_LOGO ? SPRITE_ROTATED : SPRITE_SNAPPED);
    view_vm(view, &hud->difficulty, SPRITE_SNAPPED);
}

static void view_icons(View *view, int icon, int row, int count) {
    for (int i = 0; i < int_min(count, MOST_ICONS); i++)
        stamp(view, icon, (int)COLUMN + i * ICON_STEP, row);
}

// The last digit of a score is the number of continues.
static void view_score(View *view, float row, uint32_t score, int continues) {
    view_ascii(view, (Vec2){COLUMN, row}, ascii_color(ASCII_WHITE), "%.9u%d", score,
               int_min(continues, 9));
}

static void view_progress(View *view, float row, uint32_t argb, int32_t reached, int32_t goal) {
    float x = view_ascii(view, (Vec2){COLUMN, row}, ascii_color(argb), "%d", reached);
    view_ascii(view, (Vec2){x, row}, (AsciiStyle){.argb = argb, .scale = {0.5F, 1.0F}}, "/");
    view_ascii(view, (Vec2){x + 6.0F, row}, ascii_color(argb), "%d", goal);
}

static void view_power(View *view, int power) {
    const Gradient shade = {0xE0E0E0FF, 0x80E0E0FF, .sideways = true};
    Vec2 corner = {COLUMN, POWER_ROW};
    if (power > 0)
        view_gradient(view, corner.x, corner.y, corner.x + (float)power, GRAZE_ROW, shade);
    if (power >= MAX_POWER)
        view_ascii(view, corner, ascii_color(ASCII_WHITE), WORDS_MAX_POWER);
    else
        view_ascii(view, corner, ascii_color(ASCII_WHITE), "%d", power);
}

void view_panel(View *view) {
    const World *world = view->world;
    const Stats *stats = &world->stats;
    view_frame(view);
    view_icons(view, PANEL_LIFE_ICON, LIVES_ROW, stats->lives);
    view_icons(view, PANEL_BOMB_ICON, BOMBS_ROW, stats->bombs);
    if (world->game.last_spell == LAST_SPELL_RUNNING && world->spell.active)
        view_vm(view, &world->hud.last_spell_label, SPRITE_SNAPPED);

    view_power(view, stats->power);
    view_score(view, HIGH_SCORE_ROW, stats->high_score, stats->high_score_continues);
    view_score(view, SCORE_ROW, stats->shown_score, stats->continues);
    view_ascii(view, (Vec2){COLUMN, GRAZE_ROW}, ascii_color(ASCII_WHITE), "%d", stats->graze);
    view_progress(view, POINT_ROW, ASCII_WHITE, stats->point_items, stats->next_extend);
    view_progress(view, TIME_ROW, stats->time >= stats->time_threshold ? 0xFFFFF0C0 : ASCII_WHITE,
                  stats->time, stats->time_threshold);
}
