// The human and youkai gauge, with the point items' value under it.
#include "sim/world.h"
#include "view/ascii.h"
#include "view/hud.h"

#define BAR_MIDDLE 64.0F

static uint32_t gauge_rgb(const Stats *stats) {
    if (gauge_leans_human(stats))
        return gauge_is_extremely_human(stats) ? 0x7070FF : 0xB0B0FF;
    if (gauge_leans_youkai(stats))
        return gauge_is_extremely_youkai(stats) ? 0xFF7070 : 0xFFB0B0;
    return 0xFFFFFF;
}

static void view_point_value(View *view, Sprite stamp, int32_t value) {
    for (int32_t place = 10000000; place > 0; place /= 10)
        if (value >= place)
            view_small_glyph(view, &stamp, value / place % 10, SMALL_ADVANCE);
}

void view_gauge(View *view) {
    const Stats *stats = &view->world->stats;
    const Readouts *readouts = &view->world->hud.readouts;
    if (!readouts->gauge[GAUGE_BAR].visible)
        return;
    Sprite bar = sprite_of(view, &readouts->gauge[GAUGE_BAR]);
    color_set_rgb(&bar.color, gauge_rgb(stats));
    Sprite pointer = sprite_of(view, &readouts->gauge[GAUGE_POINTER]);
    pointer.pos.x = bar.pos.x + BAR_MIDDLE + gauge_offset(stats->gauge);
    view_sprite(view, &pointer, SPRITE_ROTATED_SMOOTHLY);
    view_sprite(view, &bar, SPRITE_SNAPPED);
    view_vm(view, &readouts->gauge[GAUGE_HUMAN_END], SPRITE_SNAPPED);
    view_vm(view, &readouts->gauge[GAUGE_YOUKAI_END], SPRITE_SNAPPED);

    Sprite stamp = sprite_of(view, &readouts->gauge_digit.vm);
    stamp.color = bar.color;
    stamp.pos = (Vec3){bar.pos.x + BAR_MIDDLE + (float)stats->gauge * 40.0F / 10000.0F,
                       pointer.pos.y - 7.0F, 0.0F};
    view_percentage(view, &stamp, stats->gauge);
    stamp.pos = (Vec3){bar.pos.x + 48.0F, bar.pos.y + 11.0F, 0.0F};
    view_point_value(view, stamp, stats->point_value);
}
