// The portraits and names that announce a boss's card or the player's bomb.
#pragma once

#include "formats/ecl.h"
#include "sim/anm/anm_vm.h"
#include "sim/player/bomb.h"
#include "sim/sim.h"

enum { BANNER_GLOW_COUNT = 2 };

typedef struct Banners {
    AnmVm player_portrait, vertical_streak, horizontal_streak, player_name, player_plate;
    AnmVm boss_portrait, boss_name, boss_glow[BANNER_GLOW_COUNT], boss_plate;
    AnmVm bonus_label, bonus_digit;
    uint8_t boss_alpha;     // a tint: 0x80 changes nothing
    bool name_only;         // no bonus line
    bool opponents_swapped; // the stage's second boss has taken the first one's place
} Banners;

// The file of a dialogue speaker's portraits. Speaker 2 is the boss.
AnmSlot banners_portrait_slot(const Banners *banners, int speaker);

void banners_begin_stage(Sim *sim);
void banners_update(Sim *sim);

// `streak` is the backdrop's sprite, 0 or 1.
void banner_show_bomb(Sim *sim, BombId bomb, BombFace face, int streak);
void banner_hide_bomb(Sim *sim);

void banner_show_card(Sim *sim, const EclSpellCard *card);
// Fades the card's name while the player is underneath it.
void banner_avoid_player(Sim *sim);
// The name that a native routine shows with no card behind it. Ends an active card silently.
void banner_show_bare_name(Sim *sim);
void banner_hide_card(Sim *sim);
