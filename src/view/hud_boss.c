// The boss's life bar, countdown and position marker.
#include "sim/world.h"
#include "view/ascii.h"
#include "view/hud.h"

#define BAR_LEFT 64.0F
#define BAR_LENGTH 320.0F
enum { MARKER_SPRITE = 157, WARNING_SPRITE = 158 };

static uint32_t with_alpha(const BossBar *bar, uint32_t rgb) {
    return (uint32_t)bar->alpha << 24 | (rgb & 0xFFFFFF);
}

static void view_band(View *view, float left, float right, uint32_t top_rgb, uint32_t bottom_rgb) {
    const BossBar *bar = &view->world->hud.boss_bar;
    view_gradient(view, left, 19.0F, right, 23.0F,
                  (Gradient){.from = with_alpha(bar, top_rgb), .to = with_alpha(bar, bottom_rgb)});
}

static void view_bars_left(View *view, int count) {
    const float left = 35.0F;
    const int length = 26;
    float gap = count < 6 ? 2.0F : 1.0F;
    float step = (float)length / (float)count;
    for (int i = 0; i < int_min(count, length); i++)
        view_band(view, left + step * (float)i, left + step * (float)(i + 1) - gap,
                  0xFFFFFFU - (uint32_t)(i * 255 / 9), 0x202020);
}

void view_boss_bar(View *view) {
    const Hud *hud = &view->world->hud;
    const BossBar *bar = &hud->boss_bar;
    if (boss_bar_is_drawn(view->world)) {
        view_band(view, BAR_LEFT, BAR_LEFT + BAR_LENGTH * bar->shown_life, 0xFFFFFF, 0x202060);
        for (int i = 0; i < BOSS_BAR_SEGMENT_COUNT; i++) {
            const BossBarSegment *segment = &bar->segments[i];
            if (segment->end != 0.0F && segment->start < bar->shown_life)
                view_band(view, BAR_LEFT + BAR_LENGTH * segment->start,
                          BAR_LEFT + BAR_LENGTH * fminf(segment->end, bar->shown_life),
                          segment->color, segment->color >> 2 & 0x3F3F3F);
        }
        view_vm(view, &hud->panel[PANEL_BOSS_NAME], SPRITE_SNAPPED);
        if (bar->bars_left > 0)
            view_bars_left(view, bar->bars_left);
    }
    view_vm(view, &hud->clear.clock_step, SPRITE_SNAPPED);
}

void view_boss_timer(View *view) {
    const BossBar *bar = &view->world->hud.boss_bar;
    if (!boss_bar_is_drawn(view->world))
        return;
    int seconds = bar->seconds;
    uint32_t rgb = seconds >= 20   ? 0xA0D0FF
                   : seconds >= 10 ? 0xA080FF
                   : seconds >= 5  ? 0xE080C0
                                   : 0xFF4040;
    view_ascii(view, (Vec2){384.0F, 16.0F}, ascii_color(with_alpha(bar, rgb)), "%.2d",
               int_min(seconds, 99));
}

static bool warning_flashes(int mode, uint32_t frame) {
    enum { SLOWEST_PERIOD = 8, LEVELS = 3 };
    int level = mode - MARKER_WARNING;
    return index_in(level, LEVELS) && frame % (uint32_t)(SLOWEST_PERIOD >> level) == 0;
}

void view_boss_markers(View *view) {
    const Readouts *readouts = &view->world->hud.readouts;
    for (int i = 0; i < BOSS_MARKER_COUNT; i++) {
        Sprite marker = sprite_of(view, &readouts->markers[i]);
        if (!(marker.pos.x >= 56.0F && marker.pos.x <= 392.0F))
            continue;
        bool flashes = warning_flashes(readouts->marker_modes[i], readouts->frame);
        sprite_change(view, &marker, flashes ? WARNING_SPRITE : MARKER_SPRITE);
        marker.color.argb = ASCII_WHITE;
        if (readouts->marker_modes[i] == MARKER_HIT) {
            marker.color.argb = 0x80FF4040;
        } else if (!flashes) {
            // It fades when the player is right under the boss.
            float distance = fabsf(marker.pos.x - FIELD_LEFT - view->world->player.pos.x);
            marker.color.a = (uint8_t)(96.0F + fminf(distance, 64.0F));
        }
        view_sprite(view, &marker, SPRITE_SNAPPED);
    }
}
