// The cut-ins and names of cards and bombs, and the card's bonus line.
#include "sim/world.h"
#include "view/ascii.h"
#include "view/hud.h"

// Each digit has its place, whether or not it is a leading zero and left out.
static void view_digits(View *view, Sprite *stamp, int32_t value, int32_t highest_place,
                        int32_t least_shown) {
    for (int32_t place = highest_place; place > 0; place /= 10) {
        if (value >= place || place <= least_shown)
            view_small_glyph(view, stamp, value / place % 10, 0.0F);
        stamp->pos.x += SMALL_ADVANCE;
    }
}

static void view_bonus_line(View *view) {
    const Spell *spell = &view->world->spell;
    const CardCounts *counts = &view->world->card_counts;
    Sprite stamp = sprite_of(view, &spell->banners.bonus_digit);
    stamp.pos = vec3_add(spell->banners.bonus_label.pos, (Vec3){-40.0F, 1.0F, 0.0F});
    view_digits(view, &stamp, spell->capturable ? int_max(spell->bonus, 0) : 0, 10000000, 1);

    bool known = index_in(spell->card.id, SPELL_CARD_COUNT);
    int captures = known ? int_min(counts->captures[spell->card.id], 999) : 0;
    int attempts = known ? int_min(counts->attempts[spell->card.id], 999) : 0;
    stamp.pos.x += 32.0F;
    view_digits(view, &stamp, captures, 100, 1);
    stamp.pos.x += 6.0F;
    view_digits(view, &stamp, attempts, 100, captures >= 100 ? 10 : 1);
}

static void view_card_name(View *view, const Banners *banners) {
    view_tint_on(view, (uint32_t)banners->boss_alpha << 24 | 0x808080);
    view_vm_at(view, &banners->boss_plate, banners->boss_name.pos, SPRITE_SNAPPED);
    view_vm(view, &banners->boss_name, SPRITE_ROTATED);
    for (int i = 0; i < BANNER_GLOW_COUNT; i++)
        view_vm(view, &banners->boss_glow[i], SPRITE_ROTATED);
    view_vm(view, &banners->bonus_label, SPRITE_SNAPPED);
    if (!banners->name_only)
        view_bonus_line(view);
    view_tint_off(view);
}

void view_banners(View *view) {
    const Banners *banners = &view->world->spell.banners;
    // Quirk: the boss's streaks share these VMs, so they show only during the player's cut-in.
    if (banners->player_portrait.visible) {
        view_vm(view, &banners->player_portrait, SPRITE_SNAPPED);
        view_vm(view, &banners->vertical_streak, SPRITE_SNAPPED);
        view_vm(view, &banners->horizontal_streak, SPRITE_ROTATED);
    }
    view_vm_offset(view, &banners->boss_portrait, SPRITE_SNAPPED);
    if (banners->player_name.visible) {
        view_vm_at(view, &banners->player_plate,
                   vec3_sub(banners->player_name.pos, (Vec3){32.0F, 0.0F, 0.0F}), SPRITE_SNAPPED);
        view_vm(view, &banners->player_name, SPRITE_ROTATED);
    }
    if (banners->boss_name.visible)
        view_card_name(view, banners);
}
