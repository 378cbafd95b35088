#include "scenes/loading_sign.h"

#include <stdlib.h>

#include "view/ascii.h"
#include "view/fixed_words.h"

void loading_sign_start(LoadingSign *sign, const MenuArt *art, Vec3 position) {
    *sign = (LoadingSign){0};
    for (int i = 0; i < COUNT_OF(sign->vms); i++) {
        anm_start(&art->anm, &sign->vms[i], ANM_NOW_LOADING, i);
        sign->vms[i].pos = position;
    }
}

void loading_sign_step(LoadingSign *sign, const MenuArt *art) {
    anm_run_each(&art->anm, sign->vms, COUNT_OF(sign->vms));
    sign->frames++;
}

void view_loading_sign(View *view, const LoadingSign *sign) {
    for (int i = 0; i < COUNT_OF(sign->vms); i++)
        view_vm_offset(view, &sign->vms[i], SPRITE_ROTATED);
}

void view_shot_prompt(View *view, int frames) {
    enum { HALF_PULSE = 30 };
    uint32_t alpha =
        127U + (uint32_t)(abs(frames % (2 * HALF_PULSE) - HALF_PULSE) * 128 / HALF_PULSE);
    view_ascii(view, (Vec2){288.0F, 454.0F},
               (AsciiStyle){.argb = alpha << 24 | 0xFFFFFF, .scale = {0.5F, 0.5F}},
               WORDS_PRESS_SHOT);
}
