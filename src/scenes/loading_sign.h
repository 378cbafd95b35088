// The "now loading" sign, and the prompt that replaces it when the game waits for the player.
#pragma once

#include "scenes/menu_art.h"

#define SIGN_IN_CORNER ((Vec3){500.0F, 440.0F, 0.0F})
#define SIGN_IN_FIELD ((Vec3){280.0F, 430.0F, 0.0F})

typedef struct LoadingSign {
    AnmVm vms[3];
    int frames;
} LoadingSign;

void loading_sign_start(LoadingSign *sign, const MenuArt *art, Vec3 position);
void loading_sign_step(LoadingSign *sign, const MenuArt *art);
// Any view will do, since a game's library holds the sign's file too.
void view_loading_sign(View *view, const LoadingSign *sign);
void view_shot_prompt(View *view, int frames);
