// The portraits and names that announce a boss's card or the player's bomb.
#pragma once

#include "sim/anm/anm_vm.h"
#include "sim/sim.h"

typedef enum BombFace { BOMB_FACE_NONE = -1, BOMB_FACE_HUMAN, BOMB_FACE_YOUKAI } BombFace;

enum { BANNER_GLOW_COUNT = 2 };

typedef struct Banners {
    AnmVm player_portrait, vertical_streak, horizontal_streak, player_name, player_plate;
    AnmVm boss_portrait, boss_name, boss_glow[BANNER_GLOW_COUNT], boss_plate;
    AnmVm bonus_label, bonus_digit;
    uint8_t boss_alpha; // 0x80 is opaque; it fades while the player is underneath
    bool name_only;     // no bonus line
} Banners;

void banners_begin_stage(Sim *sim);
void banners_update(Sim *sim);

// The name comes from the game's tables, by team, face and `deathbomb`. BOMB_FACE_NONE is the
// dissolving of a Last Spell. `streak` is the backdrop's sprite, 0 or 1.
void banner_show_bomb(Sim *sim, BombFace face, bool deathbomb, int streak);
void banner_hide_bomb(Sim *sim);

// `name` is CP932. A negative `face` shows no portrait.
void banner_show_card(Sim *sim, int card, int face, const char *name);
// The name that a native routine shows with no card behind it. Ends an active card silently.
void banner_show_bare_name(Sim *sim);
void banner_hide_card(Sim *sim);
