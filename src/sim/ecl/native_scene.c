// Native routines that act on the screen, the background, the clock or the game as a whole.
#include "sim/ecl/native.h"

// The labels of a spell background's sprite scripts.
enum { BACKGROUND_RESUME = 1, BACKGROUND_SUSPEND };
// The scripts of the outer barriers, in etama.anm.
enum { NARROW_OUTER_SCRIPT = 97, MEDIUM_OUTER_SCRIPT = 99, WIDE_OUTER_SCRIPT = 101 };

#define OPAQUE_WHITE 0xFFFFFFFFU
#define FAINT_WHITE 0x40FFFFFFU
#define TINT_COLOR 0xFFC03030U

void native_suspend_background(Ecl *ecl, bool suspended) {
    stage_interrupt_spell_background(&ecl->world->stage,
                                     suspended ? BACKGROUND_SUSPEND : BACKGROUND_RESUME);
}

NATIVE(DARKNESS) {
    ecl->world->darkness.alpha = ecl->context->locals.ints[0];
    ecl->world->darkness.radius = ecl->context->locals.floats[0];
}

NATIVE(FLASH) {
    screen_flash(ecl->sim, 60, 1, OPAQUE_WHITE);
}

NATIVE(LONG_FLASH) {
    screen_flash(ecl->sim, 180, 1, OPAQUE_WHITE);
}

NATIVE(FLASH_AND_RUMBLE) {
    screen_flash(ecl->sim, 30, 5, FAINT_WHITE);
    screen_rumble(ecl->sim, 4, 120, 190, 60);
}

NATIVE(SHAKE) {
    screen_rumble(ecl->sim, 16, 20, 20, 20);
}

NATIVE(CUT_SCREEN_EFFECTS) {
    ecl->world->screen_effects.suppress_frames = argument;
}

NATIVE(RED_TINT) {
    stage_request_tint(&ecl->world->stage, TINT_COLOR);
}

static void raise_barriers(Ecl *ecl, EffectType type, int outer_script) {
    Vec3 pos = ecl->enemy->pos;
    effect_spawn_fixed(ecl->sim, type, pos, FIXED_INNER_WARP, EFFECT_WHITE);
    Effect *outer = effect_spawn_fixed(ecl->sim, type, pos, FIXED_OUTER_WARP, EFFECT_WHITE);
    effect_set_script(ecl->sim, outer, outer_script);
    ecl->world->stage.spell.mirrored = true;
}

NATIVE(NARROW_BARRIER) {
    raise_barriers(ecl, EFFECT_NARROW_WARP, NARROW_OUTER_SCRIPT);
}

NATIVE(MEDIUM_BARRIER) {
    raise_barriers(ecl, EFFECT_MEDIUM_WARP, MEDIUM_OUTER_SCRIPT);
}

NATIVE(WIDE_BARRIER) {
    raise_barriers(ecl, EFFECT_WIDE_WARP, WIDE_OUTER_SCRIPT);
}

NATIVE(BARRIER_OFF) {
    effect_free(ecl->sim, effect_fixed(ecl->sim, FIXED_INNER_WARP));
    effect_free(ecl->sim, effect_fixed(ecl->sim, FIXED_OUTER_WARP));
}

NATIVE(SLOW_MOTION) {
    if (argument > 0)
        ecl->sim->tempo->speed = 1.0F / (float)argument;
    else
        ecl_fault(ecl, "the game cannot run at this speed");
}

NATIVE(STOP_TIME) {
    ecl->world->game.time_stopped = (uint8_t)argument != 0;
    native_suspend_background(ecl, ecl->world->game.time_stopped);
}

NATIVE(SHOW_RESURRECTION) {
    banner_show_bare_name(ecl->sim);
}

NATIVE(HIDE_CARD_NAME) {
    banner_hide_card(ecl->sim);
}

NATIVE(GET_PRACTICE_CARD) {
    ecl->context->locals.ints[0] = ecl->world->game.mode.practice_card;
}

NATIVE(GET_CAPTURES) {
    ecl->context->locals.ints[0] = ecl->world->stats.cards_captured;
}
